// Unquoted YAML text that a # cuts short.

import type { FileLog } from '../../input/file-log.js';
import { isMapping, type Mapping, type Value } from '../../input/value.js';
import { excerpt, listSome } from '../../text/wording.js';
import type { Columns } from '../shapes/columns.js';
import { TurnRow } from '../shapes/conversations.js';
import { MESSAGE_LISTS, type Role } from '../shapes/tools.js';

const MOST_CUTS = 5;
const JUDGED: readonly Role[] = [
  ...(['query', 'answer', 'answers', 'passages', 'reference_passages', 'tool_results'] as const),
  ...(['history', 'vars', 'expected_facts', 'reference'] as const),
];

function textsIn(value: Value | undefined): string[] {
  if (isMapping(value)) return [...value].flatMap(([key, inner]) => (key === 'id' ? [] : textsIn(inner)));
  return Array.isArray(value) ? value.flatMap(textsIn) : value ? [value] : [];
}

/** `answer: It is #1 in Europe` ends before the `#`, and what is cut off is never judged. */
export function warnOfCuts(rows: readonly Mapping[], columns: Columns, log: FileLog): void {
  if (log.cuts.length === 0) return;
  const paths = [...JUDGED.flatMap((role) => columns.candidates(role)), ...MESSAGE_LISTS];
  const judgedIn = (row: Mapping) => [
    ...paths.map((path) => columns.read(row, path)),
    ...columns.under(row, 'answers').map(([, text]) => text),
  ];
  const written = new Set(rows.flatMap((row) => (row instanceof TurnRow && row.whole) || row));
  const judged = new Set([...written].flatMap(judgedIn).flatMap(textsIn));
  // After a whole sentence, "# " can only be meant as a comment.
  const cuts = log.cuts.filter(
    ({ kept, comment }) => judged.has(kept) && !(/[.?!]$/.test(kept) && /^#\s/.test(comment)),
  );
  for (const { kept, comment, line } of cuts.slice(0, MOST_CUTS)) {
    log.warn(
      `YAML takes "${excerpt(comment, 40)}" for a comment, so the text ends at "${excerpt(kept.slice(-30), 30)}". ` +
        'Put the text in quotes, with any comment after them.',
      line,
    );
  }
  const lines = cuts.slice(MOST_CUTS).map(({ line }) => String(line));
  if (lines.length > 0) log.warn(`a comment also cuts the text on line ${listSome(lines, 20)}.`);
}
