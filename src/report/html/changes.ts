// What differs from the base, as links into the cases.
import { baseComparisonOf } from '../../gate/compare.js';
import { HALLUCINATIONS, REFUSALS, SCORE, SERIOUS_FLAWS } from '../../gate/metrics.js';
import { claimLoss, type Worsening, worsenedIn } from '../../gate/worsening.js';
import type { Report } from '../../model/report.js';
import { count, excerpt } from '../../text/wording.js';
import { linkTo, worseIn } from './address.js';
import { html, type Markup } from './markup.js';

const MOST_IDS = 3;

/** Cases that differ from the base in one way. */
interface ChangedCases {
  kind: 'newly_flawed' | 'newly_refused' | 'fixed' | 'added';
  /** Such as "3 newly flawed in app". */
  label: string;
  variant?: string;
  ids: string[];
}

function changedCasesOf({ base, variants, comparisons }: Report): ChangedCases[] {
  if (base?.status !== 'compared') return [];
  const changes = comparisons
    .filter(({ against }) => against === 'base')
    .flatMap(({ variant, ...comparison }) =>
      (['newly_flawed', 'newly_refused', 'fixed'] as const).map((kind) => {
        const ids = comparison[kind];
        return {
          kind,
          label: `${ids.length} ${kind.replace('_', ' ')}${variants.length > 1 ? ` in ${variant}` : ''}`,
          variant,
          ids,
        };
      }),
    );
  const added = { kind: 'added' as const, label: `${count(base.added.length, 'case')} added`, ids: base.added };
  return [...changes, added].filter(({ ids }) => ids.length > 0);
}

/** "Newly flawed" and "newly refused" usually list most of the cases behind these. */
const TOLD_BY_SHIFTS = [SCORE, HALLUCINATIONS, SERIOUS_FLAWS, REFUSALS];

/** The figures in which a variant is significantly worse, and whose cases need a list of their own. */
export function worseningsOf(variant: string, { comparisons, limits }: Report): Worsening[] {
  const comparison = baseComparisonOf(comparisons, variant);
  const shifted = new Set([comparison?.newly_flawed, comparison?.newly_refused].flat());
  return [...worsenedIn(comparison), ...claimLoss(comparison, limits)].filter(
    ({ measure, change: { cases } }) =>
      !TOLD_BY_SHIFTS.includes(measure) || cases.filter((id) => shifted.has(id)).length < cases.length / 2,
  );
}

interface Group {
  label: string;
  mood: 'bad' | 'good' | 'news';
  /** The filter that lists these cases. */
  show: string;
  variant?: string;
  /** The cases that get a link of their own. */
  ids: readonly string[];
}

const MOODS = { newly_flawed: 'bad', newly_refused: 'bad', fixed: 'good', added: 'news' } as const;

function groupsOf(report: Report): Group[] {
  const isOneOfSeveral = report.variants.length > 1;
  const shifts = changedCasesOf(report).map(({ kind, ...group }) => ({
    ...group,
    mood: MOODS[kind],
    show: kind.replace('_', '-'),
  }));
  const losses = report.variants.flatMap(({ name }) =>
    worseningsOf(name, report).map(({ measure, change: { cases } }) => ({
      label: `${cases.length} worse in ${measure.title.toLowerCase()}${isOneOfSeveral ? ` in ${name}` : ''}`,
      mood: 'bad' as const,
      show: worseIn(measure.key),
      variant: name,
      ids: [],
    })),
  );
  return [
    ...shifts.filter(({ mood }) => mood === 'bad'),
    ...losses,
    ...shifts.filter(({ mood }) => mood !== 'bad'),
  ].map((group) => (isOneOfSeveral ? group : { ...group, variant: undefined }));
}

export function changeLinks(report: Report): Markup | false {
  const items = groupsOf(report).map(({ label, mood, show, variant, ids }) => {
    const links = ids
      .slice(0, MOST_IDS)
      .map(
        (id, at) =>
          html`${at > 0 && ', '}<a href="${linkTo({ show, variant, case: id })}"><bdi>${excerpt(id, 40)}</bdi></a>`,
      );
    return html`<li><a class="badge ${mood}" href="${linkTo({ show, variant })}">${label}</a> <span>${links}${ids.length > MOST_IDS && ', …'}</span></li>`;
  });
  return items.length > 0 && html`<ul class="changes" aria-label="Changes from the base">${items}</ul>`;
}
