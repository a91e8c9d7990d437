import { excerpt } from '../../text/wording.js';

const ZERO_WIDTH_SPACE = '\u200b';

const withoutControls = (text: string): string =>
  text.replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, '').toWellFormed();

/** GitHub links mentions, references, URLs and emoji codes after parsing, so a backslash does not stop it. */
const LINKED = /@(?=[\w.-])|#(?=\d)|\bGH-(?=\d)|:(?=\/\/|[\w+-]+:)|www(?=\.)/gi;

const unlinked = (text: string): string => text.replace(LINKED, `$&${ZERO_WIDTH_SPACE}`);

/** In code nothing is linked, but a reply by e-mail can turn a mention back into one. */
const MENTION = /(?<!\w)@(?=\w)/g;

const unicodeEscape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Users' text as a quoted YAML string for a code block. It is pasted, so it is made inert by escapes that read back exactly. */
export const yamlString = (value: string): string =>
  JSON.stringify(value.toWellFormed())
    .replace(MENTION, unicodeEscape)
    .replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069\ufeff\ufffe\uffff]/gu, unicodeEscape);

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', $: '<span>$</span>' };

/** Users' text as one line of Markdown that shows exactly that text, in a paragraph, list item or table cell. */
export function text(value: string, most = 400): string {
  // Controls go before the trimming: a space left at either end would undo emphasis, or let a list marker through.
  return unlinked(excerpt(withoutControls(value.replace(/\s/g, ' ')), most))
    .replace(/[\\`*_[\]|~#]|^[-+=]/g, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2')
    .replace(/[&<>$]/g, (character) => ENTITIES[character] ?? character);
}

/** `url` must have passed `isWebAddress`. A bar in it would end a table's cell. */
export const link = (name: string, url: string | undefined): string =>
  url ? `[${text(name, 80)}](${url.replaceAll('|', '%7C')})` : text(name, 80);

/** Users' text with its line breaks, in a fence that it cannot close. */
export function codeBlock(value: string, language = 'text'): string {
  const content = withoutControls(value).replace(MENTION, `@${ZERO_WIDTH_SPACE}`).trimEnd();
  const fence = '`'.repeat(Math.max(2, ...(content.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}${language}\n${content}\n${fence}`;
}

/** `summary` is not escaped, so it holds none of the users' text. */
export const details = (summary: string, blocks: readonly string[]): string[] =>
  blocks.length > 0 ? [`<details><summary>${summary}</summary>\n\n${blocks.join('\n\n')}\n\n</details>`] : [];
