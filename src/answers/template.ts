import type { Case, Passage } from '../model/case.js';

export interface Template {
  prompt: string;
  system?: string;
}

export type Vars = Readonly<Record<string, string>>;

/** A `{{name}}` as it stands in a prompt or a request, and where. */
export interface Placeholder {
  name: string;
  written: string;
  place: string;
}

/** Quotes rule a match out, since a prompt may show an example of JSON such as `{{"a": 1}}`. */
export const PLACEHOLDER = /\{\{([^{}"\n]*)\}\}/g;
export const PROMPT_NAMES = ['query', 'context'];

export function placeholdersIn(text: string, placeOf: (line: number) => string): Placeholder[] {
  return [...text.matchAll(PLACEHOLDER)].map(({ 0: written, 1: name = '', index }) => ({
    name: name.trim(),
    written,
    place: placeOf(text.slice(0, index).split('\n').length),
  }));
}

/** One pass, so that a placeholder inside a query, a passage or a variable stays text. */
export const replacePlaceholders = (text: string, textOf: (name: string) => string): string =>
  text.replace(PLACEHOLDER, (_, name: string) => textOf(name.trim()));

/** A case's variables over the config's defaults, which YAML may have read as numbers. */
export function varsOf({ vars }: Pick<Case, 'vars'>, defaults: Readonly<Record<string, unknown>> = {}): Vars {
  return { ...Object.fromEntries(Object.entries(defaults).map(([name, value]) => [name, String(value)])), ...vars };
}

/** `{{vars.id}}` reaches a variable whose name a built-in placeholder has. */
export function variable(vars: Vars | undefined, name: string): string | undefined {
  const key = name.replace(/^vars\./, '');
  return vars && Object.hasOwn(vars, key) ? vars[key] : undefined;
}

/** Real passages contain `</passage>`. Only that tag is defused: the model should see the rest as it is. */
export const defuse = (text: string): string => text.replace(/<(?=\s*(?:\/\s*)?passage\b)/gi, '&lt;');

/** What `{{context}}` stands for. */
export function contextOf(passages: readonly Passage[]): string {
  if (passages.length === 0) return '(No passages were found.)';
  const blocks = passages.map(({ id, text, metadata = {} }, index) => {
    const label = `P${index + 1}`;
    const source = id === label ? '' : ` source=${defuse(JSON.stringify(id))}`;
    const fields = Object.entries(metadata).map((field) => `${field.join(': ').replace(/\s+/g, ' ')}\n`);
    const heading = fields.length > 0 ? `${fields.join('')}\n` : '';
    return `<passage id="${label}"${source}>\n${defuse(heading + text)}\n</passage>`;
  });
  return blocks.join('\n');
}

export function fill({ prompt, system }: Template, query: string, passages: readonly Passage[], vars?: Vars): Template {
  const context = contextOf(passages);
  const textOf = (name: string) =>
    name === 'context' ? context : defuse(name === 'query' ? query : (variable(vars, name) ?? ''));
  return { prompt: replacePlaceholders(prompt, textOf), system: system && replacePlaceholders(system, textOf) };
}
