const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** HTML that is safe to insert as it is. Plain strings never are. */
export interface Markup {
  readonly source: string;
}

type MarkupPart = string | number | Markup | readonly Markup[] | false;

function escaped(part: MarkupPart): string {
  if (part === false) return '';
  if (typeof part === 'object') return 'source' in part ? part.source : part.map(escaped).join('');
  return String(part)
    .toWellFormed()
    .replace(/[&<>"]/g, (character) => ENTITIES[character] ?? '');
}

/** A template that escapes everything put into it, except other markup. Attributes must be in double quotes. */
export function html(literals: TemplateStringsArray, ...parts: MarkupPart[]): Markup {
  return {
    source: parts.reduce<string>((source, part, at) => source + escaped(part) + literals[at + 1], literals[0] ?? ''),
  };
}
