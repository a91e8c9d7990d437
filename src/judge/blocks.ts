// The first cut of a text, by its layout: no sentence runs from one block into the next.

const SHORTEST_WRAPPED_LINE = 40;
const LINE = /\S(?:[^\n\r\u2028\u2029]*\S)?/g;
export const FENCE_LINE = /^(?:`{3,}[^`]*|~{3,}[^~]*)$/;
const BLOCK_START = /^(?:[-*+•>]\s|#{1,6}\s|\(?(?:\d{1,3}|[a-z])[.)]\s|[\w-]{1,30}:\s)/;
const UNFINISHED_LINE = /(?:,|\s(?:an?|the|of|to|in|on|at|by|for|from|with|within|and|or|is|are|was|were|than|not))$/;

interface TextBlock {
  start: number;
  end: number;
  /** Table rows and code lines stay whole, whatever full stops they hold. */
  prose: boolean;
}

/** The lines, with hard-wrapped ones put back together. */
export function blocksOf(text: string): TextBlock[] {
  const blocks: TextBlock[] = [];
  let inCode = false;
  let previous = '';
  for (const { 0: line, index: start } of text.matchAll(LINE)) {
    const isFence = FENCE_LINE.test(line);
    if (isFence) inCode = !inCode;
    const prose = !inCode && !isFence && !line.startsWith('|');
    const last = blocks.at(-1);
    const end = start + line.length;
    if (prose && last?.prose && isWrapped(previous, text.slice(last.end, start), line)) last.end = end;
    else blocks.push({ start, end, prose });
    previous = line;
  }
  return blocks;
}

function isWrapped(line: string, gap: string, next: string): boolean {
  if (!/^[ \t]*\r?\n[ \t]*$/.test(gap) || BLOCK_START.test(next) || /^#|[={}|]/.test(line)) return false;
  if (UNFINISHED_LINE.test(line.slice(-10))) return true;
  return line.length >= SHORTEST_WRAPPED_LINE && !/[.!?:]$/.test(line) && /^(?:\p{Ll}|[($]?\d+ \p{Ll})/u.test(next);
}
