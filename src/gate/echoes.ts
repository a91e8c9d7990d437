// An answer that is its own evidence is always faithful. A wrong mapping, or a debug field, can make every answer so.

import type { ReportCase } from '../model/case.js';
import { indexById } from '../model/grouped.js';
import type { VariantRun } from '../model/result.js';

/** A variant's results, and the cases whose passages stand in where it retrieved none. */
type RunWithCases = [variant: VariantRun, cases: readonly ReportCase[]];

interface Placing {
  texts: string[];
  /** Those of the texts that have the whole answer in them. */
  holders: string[];
  isWhole: boolean;
}

function placings([{ cases: results }, cases]: RunWithCases): Map<string, Placing> {
  const written = indexById(cases);
  return new Map(
    results.map(({ id, answer, passages = written.get(id)?.passages ?? [] }) => {
      const said = answer?.trim() ?? '';
      const texts = passages.flatMap(({ text, metadata = {} }) => [text, ...Object.values(metadata)]);
      const holders = said === '' ? [] : texts.filter((text) => text.includes(said));
      return [id, { texts, holders, isWhole: holders.some((text) => text.trim() === said) }];
    }),
  );
}

/** An answer may well quote part of a passage, so that counts only where both the quoting and the passage are new. */
function isNewEcho(now: Placing, before: Placing | undefined): boolean {
  if (!before) return false;
  const isInNewText = now.holders.some((text) => !before.texts.includes(text));
  return now.isWhole ? isInNewText || !before.isWhole : isInNewText && before.holders.length === 0;
}

export function startsToEcho(now: RunWithCases, before: RunWithCases): boolean {
  const [ours, theirs] = [placings(now), placings(before)];
  return [...ours].filter(([id, placing]) => isNewEcho(placing, theirs.get(id))).length > ours.size / 2;
}
