// A set that marks "should refuse" in its own way would fail an app that refuses rightly.

import { basename } from 'node:path';
import type { FileLog } from '../../input/file-log.js';
import type { FoundPaths } from '../../input/outline.js';
import type { Path } from '../../input/path.js';
import type { Columns } from '../shapes/columns.js';
import { flagIn } from '../shapes/field-values.js';
import { isOutcome, isReference, meansAnswerable, meansRefusal, wordsOf } from '../shapes/names.js';
import type { CaseDraft } from '../shapes/read-case.js';
import { fieldsLine } from './unread.js';

/** How a reference answer, or a note on the expected behaviour, says that there is no answer. */
const EXPECTS_REFUSAL =
  /^\W*(i (do not|don['’]t) (know|have)|no answer|not (found|in the (docs|documents|context)))|(cannot|can['’]t) be answered|(should|must) (refuse|decline|abstain)|(documents?|context|docs|sources?) (do|does) not (contain|mention|provide|cover)/i;
const MOST_MARKS = 5;

/** A reference that goes on, as in "I don't know the price, but it ships free", is a partial answer. */
const refusalIn = (text: string): string | undefined =>
  text.length > 150 || /\b(but|however)\b|\. \w/i.test(text) ? undefined : EXPECTS_REFUSAL.exec(text)?.[0];

const isMark = (text: string): boolean =>
  text.length <= 40 && wordsOf(text).split(' ').length <= 4 && meansRefusal(text);

function unless(path: Path, marks: readonly string[]): string | undefined {
  const distinct = new Map(marks.map((mark) => [wordsOf(mark), mark.trim()]));
  return marks.length > 0 ? `${path} != ${[...distinct.values()].slice(0, MOST_MARKS).join('|')}` : undefined;
}

/** `is_out_of_scope: true`, `in_scope: false`, or an "x" under "Unanswerable". */
function byName(path: Path, texts: readonly string[]): string | undefined {
  const flags = texts.map(flagIn);
  if (!meansRefusal(path)) return meansAnswerable(path) && flags.includes(false) ? path : undefined;
  if (!flags.includes(undefined)) return flags.includes(true) ? `not ${path}` : undefined;
  const ticks = texts.filter((text) => flagIn(text) !== false);
  return ticks.every((text) => /^[x✓✔]$/i.test(text)) ? unless(path, ticks) : undefined;
}

/** `type: refusal`, or `expected: I don't know`. */
function byValue(path: Path, texts: readonly string[]): string | undefined {
  if (/sentiment|polarity|feedback|(^| )(id|status)$/.test(wordsOf(path))) return undefined;
  const marks = texts.flatMap((text) => (isReference(path) ? text : text.split(/[,;|]/))).filter(isMark);
  const phrases = isReference(path) ? texts.flatMap((text) => refusalIn(text) ?? []) : [];
  return unless(path, marks.length > 0 ? marks : phrases.map((phrase) => `*${phrase.replace(/^\W+/, '')}*`));
}

/** Points to the surest mark: a flag, then a value, then a reference answer, then where the cases are kept. */
export function warnOfRefusalMarks(
  { unread, drafts, lists }: { unread: FoundPaths; drafts: readonly CaseDraft[]; lists: Iterable<string> },
  columns: Columns,
  log: FileLog,
): void {
  if (columns.mapped.has('answerable') || drafts.some(({ answerable }) => !answerable)) return;
  const references = drafts.flatMap(({ reference }) => reference ?? []);
  const [referencePath] = columns.candidates('reference');
  const marked = [...new Set(lists)].filter(meansRefusal);
  const file = basename(log.file);
  const labels = [...unread].filter(([path]) => !isOutcome(path));
  const [what, condition] =
    [
      ...[byName, byValue].flatMap((by) => labels.map(([path, texts]) => [`"${path}"`, by(path, texts)])),
      [`"${referencePath}"`, referencePath && byValue(referencePath, references)],
      [`the list "${marked[0]}"`, unless('$list', marked)],
      ["this file's name", unless('$file', [file].filter(meansRefusal))],
    ].find(([, found]) => found) ?? [];
  if (condition === undefined) return;
  log.warn(
    `${what} seems to mark questions that should be refused, but they are read as answerable, so a refusal fails. ` +
      `If it does, set ${fieldsLine('answerable', condition)}. If not, set fields: {answerable: none}.`,
  );
}
