// A JSON tool result, laid out a field to a line. The style sheet does the indenting and the text stays as it is,
// because evidence points into it by offset.
import type { ComponentChildren } from 'preact';
import type { Stretch } from '../stretch.js';
import { highlighted, type Layer, useSearchHits } from '../words.js';

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"(\s*:)?|[[{]\s*[\]}]|[[\]{},]|[^"[\]{},]+/g;
/** Past these, a record is shown as plain text: laid out, it would be slow or all margin. */
const LONGEST = 100_000;
const DEEPEST = 12;

/** Tokens, and the lines that are nested in this one. */
type RecordLine = ((Stretch & { kind?: 'key' | 'string' }) | RecordLine)[];

function isRecord(text: string): boolean {
  if (text.length > LONGEST || !/^\s*[[{]/.test(text)) return false;
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

export function recordLines(text: string): RecordLine | undefined {
  if (!isRecord(text)) return undefined;
  const open: RecordLine[] = [[]];
  for (const { 0: token, 1: colon, index: start } of text.matchAll(TOKEN)) {
    if (token === ']' || token === '}') open.pop();
    const kind = token.startsWith('"') ? (colon ? 'key' : 'string') : undefined;
    open.at(-1)?.push({ start, end: start + token.length, kind });
    if (token === ',') open.pop();
    if (token === '[' || token === '{' || token === ',') {
      const line: RecordLine = [];
      open.at(-1)?.push(line);
      open.push(line);
    }
    if (open.length > DEEPEST) return undefined;
  }
  return open[0];
}

export function RecordText({ text, lines, evidence }: { text: string; lines: RecordLine; evidence: Layer }) {
  const layers = [evidence, useSearchHits(text)];
  const draw = (line: RecordLine): ComponentChildren =>
    line.map((part) => {
      if (Array.isArray(part)) return <div>{draw(part)}</div>;
      const words = highlighted(text, layers, part);
      return part.kind ? <span class={part.kind}>{words}</span> : words;
    });
  return (
    <div class="text record" dir="auto">
      {draw(lines)}
    </div>
  );
}
