import type { Passage } from '../model/case.js';
import { didYouMean } from '../text/nearest.js';

export interface Template {
  prompt: string;
  system?: string;
}

const PLACEHOLDER = /\{\{\s*([^{}"\n]*?)\s*\}\}/g;
const NAMES = ['query', 'context'];

export function unknownPlaceholders(text: string, place: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].flatMap(({ 0: written, 1: name = '', index }) => {
    if (NAMES.includes(name)) return [];
    const line = text.slice(0, index).split('\n').length;
    return `${place}:${line}: unknown placeholder ${written}. Use {{query}} and {{context}}.${didYouMean(name, NAMES)}`;
  });
}

export function missingPlaceholders({ prompt, system = '' }: Template, place: string): string[] {
  const used = [...`${system}\n${prompt}`.matchAll(PLACEHOLDER)].map((match) => match[1]);
  return NAMES.filter((name) => !used.includes(name)).map(
    (name) =>
      `${place}: the prompt has no {{${name}}}, so the model would not see the ${name === 'query' ? 'question' : 'passages'}. Add it.`,
  );
}

/** Real passages contain `</passage>`. Only that tag is defused: the model should see the rest as it is. */
const defuse = (text: string): string => text.replace(/<(?=\s*\/?\s*passage\b)/gi, '&lt;');

function contextOf(passages: readonly Passage[]): string {
  if (passages.length === 0) return '(No passages were found.)';
  const blocks = passages.map(({ id, text }, index) => {
    const label = `P${index + 1}`;
    const source = id === label ? '' : ` source=${defuse(JSON.stringify(id))}`;
    return `<passage id="${label}"${source}>\n${defuse(text)}\n</passage>`;
  });
  return blocks.join('\n');
}

/** One pass, so that a placeholder inside a query or a passage stays text. */
export function fill({ prompt, system }: Template, query: string, passages: readonly Passage[]): Template {
  const context = contextOf(passages);
  const filled = (text: string) => text.replace(PLACEHOLDER, (_, name) => (name === 'query' ? defuse(query) : context));
  return { prompt: filled(prompt), system: system && filled(system) };
}
