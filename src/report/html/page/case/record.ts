import { element, words } from '../element.js';

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"(\s*:)?|[[{]\s*[\]}]|[[\]{},]|[^"[\]{},]+/g;
/** Past these, a record is shown as plain text: laid out, it would be slow or all margin. */
const LONGEST = 100_000;
const DEEPEST = 12;

function isRecord(text: string): boolean {
  if (text.length > LONGEST || !/^\s*[[{]/.test(text)) return false;
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * A JSON tool result, laid out a field to a line. The style sheet does the indenting and the text stays as it is,
 * because evidence points into it by offset.
 */
export function recordText(text: string): HTMLElement | undefined {
  if (!isRecord(text)) return undefined;
  const node = words('div', [], 'text record');
  const lines: HTMLElement[] = [node];
  const startLine = () => lines.push(lines.at(-1)?.appendChild(element('div')) ?? node);

  for (const [token, colon] of text.matchAll(TOKEN)) {
    if (token === ']' || token === '}') lines.pop();
    lines.at(-1)?.append(token.startsWith('"') ? element('span', { class: colon ? 'key' : 'string' }, token) : token);
    if (token === ',') lines.pop();
    if (token === '[' || token === '{' || token === ',') startLine();
    if (lines.length > DEEPEST) return undefined;
  }
  return node;
}
