import type { MeasureName } from '../../model/marks.js';
import type { Report } from '../../model/report.js';
import { citations } from './citations.js';
import { coverage } from './coverage.js';
import type { Measured, Measurer, Reading, Reviewer, Taken } from './measure.js';
import { severity } from './severity.js';

const MEASURERS: readonly Measurer[] = [severity, coverage, citations];

type Identities = NonNullable<Report['measures']>;

/** How each wanted measure is taken. With no model it is by words, and those that words cannot take are left out. */
export function identitiesOf(wanted: readonly MeasureName[], model: string | null, offlineRubric: string): Identities {
  const entries = MEASURERS.flatMap(({ names, rubric, offline }) =>
    (model === null ? (offline?.names ?? []) : names)
      .filter((name) => wanted.includes(name))
      .map((name) => [name, { model, rubric: model === null ? offlineRubric : rubric }] as const),
  );
  return Object.fromEntries(entries);
}

/** Takes the measures side by side, with Claude or else by words. One that fails fails them all. */
export async function takeMeasures(
  reading: Reading,
  wanted: readonly MeasureName[],
  reviewer: Reviewer | null,
): Promise<Taken<Measured>> {
  const isWanted = (names: readonly MeasureName[] = []) => names.some((name) => wanted.includes(name));
  const all = await Promise.all(
    MEASURERS.map(async ({ names, withClaude, offline }): Promise<Taken<Measured>> => {
      if (reviewer && isWanted(names)) return withClaude(reading, wanted, reviewer);
      return { ok: true, value: !reviewer && offline && isWanted(offline.names) ? await offline.take(reading) : {} };
    }),
  );
  let value: Measured = {};
  for (const taken of all) {
    if (!taken.ok) return taken;
    value = { ...value, ...taken.value, measures: { ...value.measures, ...taken.value.measures } };
  }
  return { ok: true, value };
}
