const BULLET = /^(?:[-*•◦▪–]|\(?\d{1,3}[.)])\s/;
/** Lines longer than this were not wrapped, and lines shorter than that are a list. */
const WRAPPED_WIDTH = { least: 35, most: 160 };
const FULL_LINE = 0.75;

/** The paragraphs of plain text or of a PDF's page, with lines that were wrapped put back together. */
export function paragraphsOf(text: string): string[] {
  const lines = text.split('\n').map((line) => line.replace(/\s+/g, ' ').trim());
  const lengths = lines.flatMap((line) => line.length || []).sort((a, b) => a - b);
  const width = lengths[Math.floor(lengths.length * 0.9)] ?? 0;
  const isWrapped = width >= WRAPPED_WIDTH.least && width <= WRAPPED_WIDTH.most;
  const runsOn = (line: string, next: string) =>
    isWrapped && next !== '' && line.length >= width * FULL_LINE && !BULLET.test(next);
  return lines
    .map((line, index) => {
      const next = lines[index + 1] ?? '';
      if (!runsOn(line, next)) return `${line}\n`;
      return /\p{Ll}-$/u.test(line) && /^\p{Ll}/u.test(next) ? line.slice(0, -1) : `${line} `;
    })
    .join('')
    .split('\n')
    .filter(Boolean);
}
