// Turns audited exchanges into cases that can be committed.
import { ask, type Reviewer } from '../judge/measures/measure.js';
import { type Result, succeeded } from '../model/attempt.js';
import type { Case, Passage, ReportCase } from '../model/case.js';
import { evidenceOf } from '../model/evidence.js';
import { writeExpectedFacts } from './expected-facts.js';
import {
  type DetailKind,
  digitsIn,
  findDetails,
  findDetailsInId,
  findEmails,
  MOST_DETAILS,
  type PersonalDetail,
} from './personal-details.js';
import { DETAILS_PROMPT } from './prompts.js';
import { StandIns } from './stand-ins.js';

export type NewCase = Pick<
  Case,
  'id' | 'query' | 'history' | 'vars' | 'expected_facts' | 'tags' | 'known_fault' | 'origin' | 'passages'
>;

export interface NewCases {
  cases: NewCase[];
  /** How many different details of each kind got a stand-in. */
  replaced: Partial<Record<DetailKind, number>>;
  /** The ids of the cases whose passages lack the answer. */
  unanswered: string[];
  /** The exchanges that were left out, by their ids in the report. */
  failed: { id: string; error: string }[];
}

export interface Preparation {
  /** Without one, no names or addresses are looked for, and no facts are written. */
  reviewer: Omit<Reviewer, 'label'> | undefined;
  keepsDetails: boolean;
  takenIds: Iterable<string>;
}

const LEAST_ACCOUNT_DIGITS = 4;

export const describeTrace = ({ id, trace }: ReportCase): string =>
  `trace ${id}${trace?.time ? ` of ${trace.time}` : ''}`;

/** No answer goes with it, so the case asks the present system. Each text goes through `change`. */
function toNewCase(traced: ReportCase, change: (text: string) => string): NewCase {
  const { id, query, history = [], vars, passages, trace } = traced;
  const changeValues = (record: Record<string, string>) =>
    Object.fromEntries(Object.entries(record).map(([key, value]) => [change(key), change(value)]));
  const changePassage = ({ id, text, metadata }: Passage): Passage => ({
    id: change(id),
    text: change(text),
    ...(metadata && { metadata: changeValues(metadata) }),
  });
  const turns = history.map(({ role, content, passages }) => ({
    role,
    content: change(content),
    ...(passages && { passages: passages.map(changePassage) }),
  }));
  return {
    id: change(id),
    query: change(query),
    ...(turns.length > 0 && { history: turns }),
    ...(vars && { vars: changeValues(vars) }),
    tags: ['production'],
    known_fault: true,
    origin: change([describeTrace(traced), trace?.model, trace?.url].filter(Boolean).join(', ')),
    passages: passages.map(changePassage),
  };
}

/** What people wrote or records hold, with each variable's and field's name, which tells what a bare number is. */
function contentTexts({ query, history = [], vars = {}, passages }: ReportCase): string[] {
  const named = (record: Record<string, string> = {}) => Object.entries(record).map((entry) => entry.join(': '));
  const evidence = [...passages, ...history.flatMap((turn) => turn.passages ?? [])];
  return [
    query,
    ...history.map(({ content }) => content),
    ...named(vars),
    ...evidence.flatMap(({ text, metadata }) => [text, ...named(metadata)]),
  ];
}

/** An address such as info@ is the user's own when the user wrote it and no passage has it. */
function findUsersAddresses(traced: ReportCase): PersonalDetail[] {
  const { query, history = [], vars = {} } = traced;
  const written = [
    query,
    ...history.flatMap(({ role, content }) => (role === 'user' ? content : [])),
    ...Object.values(vars),
  ];
  const published = new Set(evidenceOf(traced).flatMap(({ text }) => findEmails(text.toLowerCase())));
  return written
    .flatMap(findEmails)
    .flatMap((value) => (published.has(value.toLowerCase()) ? [] : { kind: 'email', value }));
}

async function findAllDetails(traced: ReportCase, reviewer: Reviewer | undefined): Promise<Result<PersonalDetail[]>> {
  const texts = contentTexts(traced);
  const ids = [traced.id, traced.trace?.url ?? '', ...evidenceOf(traced).map(({ id }) => id)];
  const byCode = [...texts.flatMap(findDetails), ...ids.flatMap(findDetailsInId), ...findUsersAddresses(traced)];
  if (new Set(byCode.map(({ value }) => value)).size > MOST_DETAILS) {
    return { ok: false, error: `It has more than ${MOST_DETAILS} personal details. Write a case like it by hand.` };
  }
  if (!reviewer) return succeeded(byCode);

  const isWritten = (value: string) => value.trim() !== '' && texts.some((text) => text.includes(value));
  const reply = await ask(
    DETAILS_PROMPT,
    {
      input: [{ texts }],
      entries: 8,
      check: ({ details }) =>
        details.every(({ written }) => isWritten(written))
          ? undefined
          : 'a detail is not written exactly so in the texts',
    },
    reviewer,
  );
  if (!reply.ok) return reply;
  const byClaude = reply.value.details
    .map(({ kind, written }) => ({ kind, value: written.trim() }))
    .filter(({ kind, value }) => kind !== 'account' || digitsIn(value).length >= LEAST_ACCOUNT_DIGITS)
    .filter(({ value }) => !byCode.some((found) => found.value === value));
  return succeeded([...byCode, ...byClaude]);
}

function countDetails(details: readonly PersonalDetail[]): NewCases['replaced'] {
  const counts: NewCases['replaced'] = {};
  const different = new Map(details.map((each) => [each.value.toLowerCase().replace(/%40|[@\s().-]/g, ''), each.kind]));
  for (const kind of different.values()) counts[kind] = (counts[kind] ?? 0) + 1;
  return counts;
}

/** A case whose details could not be looked for, or whose facts could not be written, is left out and not half made. */
export async function prepareCases(chosen: readonly ReportCase[], preparation: Preparation): Promise<NewCases> {
  const reviewerFor = ({ id }: ReportCase) => preparation.reviewer && { ...preparation.reviewer, label: id };
  const standIns = new StandIns();
  const searched = await Promise.all(
    chosen.map(async (traced) => ({
      traced,
      details: preparation.keepsDetails ? succeeded([]) : await findAllDetails(traced, reviewerFor(traced)),
    })),
  );
  const prepared = await Promise.all(
    searched.map(async ({ traced, details }) => {
      if (!details.ok) return { id: traced.id, error: details.error };
      const newCase = toNewCase(traced, standIns.replacer(details.value));
      const reviewer = reviewerFor(traced);
      const facts = reviewer && (await writeExpectedFacts({ ...newCase, passages: evidenceOf(newCase) }, reviewer));
      if (facts?.ok === false) return { id: traced.id, error: facts.error };
      return { newCase, details: details.value, facts: facts?.value };
    }),
  );

  const result: NewCases = { cases: [], replaced: {}, unanswered: [], failed: [] };
  const taken = new Set(preparation.takenIds);
  for (const each of prepared) {
    if (!each.newCase) {
      result.failed.push(each);
      continue;
    }
    const { id: wanted, query, ...rest } = each.newCase;
    let id = wanted;
    for (let copy = 2; taken.has(id); copy++) id = `${wanted}-${copy}`;
    taken.add(id);
    // The real system has never heard of a stand-in, so no answer could state a fact about one.
    const facts = each.facts?.filter((fact) => !standIns.appearIn(fact)) ?? [];
    result.cases.push({ id, query, ...(facts.length > 0 && { expected_facts: facts }), ...rest });
    if (each.facts?.length === 0) result.unanswered.push(id);
  }
  return { ...result, replaced: countDetails(prepared.flatMap(({ details = [] }) => details)) };
}
