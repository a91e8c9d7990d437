const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** HTML that is safe to insert as it is. Plain strings never are. */
export interface Markup {
  readonly source: string;
}

type Part = string | number | Markup | readonly Markup[] | false;

function sourceOf(part: Part): string {
  if (part === false) return '';
  if (typeof part === 'object') return 'source' in part ? part.source : part.map(sourceOf).join('');
  return String(part)
    .toWellFormed()
    .replace(/[&<>"]/g, (character) => ENTITIES[character] ?? '');
}

/** A template that escapes everything put into it, except other markup. Attributes must be in double quotes. */
export function html(literals: TemplateStringsArray, ...parts: Part[]): Markup {
  return {
    source: parts.reduce<string>((source, part, at) => source + sourceOf(part) + literals[at + 1], literals[0] ?? ''),
  };
}
