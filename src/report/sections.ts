// Sorts a run's answers into the sections of a diff against the base.

import type { ReportCase } from '../model/case.js';
import { indexById } from '../model/grouped.js';
import type { Report } from '../model/report.js';
import { isScored } from '../model/result.js';
import type { State } from '../model/states.js';
import { count, formatDuration } from '../text/wording.js';
import type { Block } from './blocks.js';
import { describeEdit } from './changes.js';
import { blankCard, describeFinding, explainsVerdict, type Finding, isPressing } from './findings.js';
import { countState, isComparedByCase } from './tally.js';

interface SectionRow {
  title: string;
  /** How many of its answers are in plain view. */
  open: number;
  /** Follows a count of its answers. */
  described: string;
}

/** In the order in which they are shown. */
const SECTIONS = {
  broken: { title: 'Broken', open: 5, described: 'that broke' },
  unsettled: { title: 'Not settled, since asking again was cut short', open: 3, described: 'left unsettled' },
  worst: { title: 'Worst answers', open: 5, described: 'to look at' },
  fixed: { title: 'Fixed', open: 3, described: 'now fixed' },
  new: { title: 'New cases that fail', open: 3, described: 'failing a new case' },
  unproven: { title: 'New faults that may be noise', open: 0, described: 'with a new fault that may be noise' },
  minor: { title: 'Minor flaws', open: 0, described: 'with minor flaws' },
  ungated: { title: 'Variants that are not gated', open: 5, described: 'of ungated variants' },
  old: { title: 'Known and flaky', open: 0, described: 'with known, flaky or minor flaws' },
} satisfies Record<string, SectionRow>;

export type SectionName = keyof typeof SECTIONS;

const SECTION_OF_STATE: Readonly<Record<State, SectionName>> = {
  broken: 'broken',
  unsettled: 'unsettled',
  fixed: 'fixed',
  unproven: 'unproven',
  new: 'new',
  flaky: 'old',
  known: 'old',
};

/** Against a base, an answer that this run did not change is news only if it explains the verdict. */
export function chooseSection(finding: Finding, report: Report): SectionName {
  const { variant, result } = finding;
  const unchanged = isComparedByCase(variant.name, report) ? 'old' : isPressing(finding) ? 'worst' : 'minor';
  const section = result.state ? SECTION_OF_STATE[result.state] : unchanged;
  if (!variant.gated) return section === 'old' ? 'old' : 'ungated';
  return (section === 'old' || section === 'unproven') && explainsVerdict(finding) ? 'worst' : section;
}

/** The findings of each of these sections, in the sections' order. */
export function sortIntoSections(findings: readonly Finding[], report: Report): [SectionName, Finding[]][] {
  return (Object.keys(SECTIONS) as SectionName[])
    .map((name): [SectionName, Finding[]] => [name, findings.filter((each) => chooseSection(each, report) === name)])
    .filter(([, members]) => members.length > 0);
}

export function describeSection([name, findings]: [SectionName, Finding[]], report: Report, isBrief = false): Block {
  const { title, described } = SECTIONS[name];
  // What broke is the news, even where older faults share the blame for a missed limit.
  const isOvershadowed =
    name === 'worst' && countState(report, 'broken') > 0 && findings.every(({ result }) => result.state);
  const open = isOvershadowed || (isBrief && name === 'ungated') ? 0 : SECTIONS[name].open;
  const rest = `${count(findings.length - open, open > 0 ? 'more answer' : 'answer')} ${described}`;
  // A section that is named after a state need not repeat it on each card.
  // One run of "update" mends every stale case, so only the first says so.
  const firstStale = findings.findIndex(({ result }) => result.stale);
  const cards = findings
    .map((finding) => describeFinding(finding, report))
    .map((card, index) => ({
      ...card,
      facts: card.facts.filter((fact) => fact !== name),
      points: card.points.filter(({ code }) => code !== 'update' || index === firstStale),
    }));
  return { type: 'cards', title, open, rest, cards };
}

/** What changed and is still faithful. It blocks nothing, but a reviewer may not want it. */
export function describeFaithfulChanges(report: Report): Block[] {
  const cases = indexById(report.cases);
  const cards = report.variants.flatMap((variant) =>
    variant.cases.filter(isScored).flatMap((result) => {
      // The change that makes a case stale, or breaks a rule, is on that case's own card.
      if (!result.edits?.length || result.stale || result.breaches) return [];
      const card = blankCard({ variant, result, goldenCase: cases.get(result.id) as ReportCase }, report);
      return { ...card, points: result.edits.map(describeEdit) };
    }),
  );
  const remarks = report.comparisons.flatMap(({ variant, latency }) =>
    latency
      ? `${variant} is slower: its median latency went from ${formatDuration(latency.before)} to ${formatDuration(latency.now)}.`
      : [],
  );
  const having = (code: string) => cards.filter(({ points }) => points.some((point) => point.code === code)).length;
  const kinds = [
    ...(having('figure') > 0 ? [`${count(having('figure'), 'answer')} with a changed figure`] : []),
    ...(having('source') > 0 ? [`${count(having('source'), 'answer')} with a new source`] : []),
    ...(remarks.length > 0 ? ['slower answers'] : []),
  ];
  const title = 'Changed, and still faithful';
  return kinds.length > 0
    ? [{ type: 'cards', title, cards, open: 0, rest: `${title}: ${kinds.join(', ')}`, remarks }]
    : [];
}
