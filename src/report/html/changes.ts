// What differs from the base: what broke, and a link to the cases in each state.
import { baseComparisonOf } from '../../gate/compare.js';
import { HALLUCINATIONS, REFUSALS, SCORE, SERIOUS_FLAWS } from '../../gate/metrics.js';
import { claimLoss, type Worsening, worsenedIn } from '../../gate/worsening.js';
import type { Report } from '../../model/report.js';
import { isScored, type VariantResult } from '../../model/result.js';
import { STATES } from '../../model/states.js';
import { count, excerpt } from '../../text/wording.js';
import type { Finding } from '../findings.js';
import { linkTo, worseIn } from './address.js';
import { html, type Markup } from './markup.js';
import { STATE_WORDS } from './state-words.js';

const MOST_BROKEN = 5;

/** The broken cases usually are most of those behind these. */
const TOLD_BY_STATES = [SCORE, HALLUCINATIONS, SERIOUS_FLAWS, REFUSALS];

/** The figures in which a variant is significantly worse, and whose cases need a list of their own. */
export function listedWorsenings(variant: string, { comparisons, limits }: Report): Worsening[] {
  const comparison = baseComparisonOf(comparisons, variant);
  const broken = new Set(comparison?.broken);
  return [...worsenedIn(comparison), ...claimLoss(comparison, limits)].filter(
    ({ measure, change: { cases } }) =>
      !TOLD_BY_STATES.includes(measure) || cases.filter((id) => broken.has(id)).length < cases.length / 2,
  );
}

const chip = (label: string, mood: string, show: string, variant?: string): Markup =>
  html`<li><a class="badge ${mood}" href="${linkTo({ show, variant })}">${label}</a></li>`;

function variantChips({ name, cases }: VariantResult, report: Report): Markup[] {
  const variant = report.variants.length > 1 ? name : undefined;
  const counted = (amount: number, label: string, mood: string, show: string) =>
    amount > 0 ? [chip(`${amount} ${label}${variant === undefined ? '' : ` in ${variant}`}`, mood, show, variant)] : [];
  const scored = cases.filter(isScored);
  return [
    ...STATES.flatMap((state) => {
      const { label, mood } = STATE_WORDS[state];
      return counted(scored.filter((result) => result.state === state).length, label, mood, state);
    }),
    ...listedWorsenings(name, report).flatMap(({ measure, change }) =>
      counted(change.cases.length, `worse in ${measure.title.toLowerCase()}`, 'bad', worseIn(measure.key)),
    ),
    ...counted(
      scored.filter(({ edits }) => edits?.length).length,
      'changed but faithful',
      'news',
      'changed-but-faithful',
    ),
  ];
}

function brokenItem({ variant, goldenCase, changes: [first] }: Finding, { variants }: Report): Markup {
  const name = variants.length > 1 ? variant.name : undefined;
  const link = linkTo({ show: 'broken', variant: name, case: goldenCase.id });
  const said = first?.text ?? first?.diff?.now;
  return html`<li><p><a href="${link}" dir="auto">${excerpt(goldenCase.query, 120) || goldenCase.id}</a>${name !== undefined && html` <small dir="auto">${name}</small>`}</p>
<p><b>${first?.label ?? ''}</b>${said ? html` <bdi>${excerpt(said, 160)}</bdi>` : ''} <small>${first?.tally ?? ''}</small></p></li>`;
}

export function changeSummary(report: Report, findings: readonly Finding[]): Markup | false {
  const added = report.base?.status === 'compared' ? report.base.added.length : 0;
  const chips = [
    ...report.variants.flatMap((variant) => variantChips(variant, report)),
    ...(added > 0 ? [chip(`${count(added, 'case')} added`, 'news', 'added')] : []),
  ];
  if (chips.length === 0) return false;
  const broken = findings.filter(({ result }) => result.state === 'broken');
  const items = broken.slice(0, MOST_BROKEN).map((finding) => brokenItem(finding, report));
  const rest = broken.length - items.length;
  return html`<section class="card lead"><header><h2>${broken.length > 0 ? 'What broke' : 'What changed'}</h2><ul class="changes">${chips}</ul></header>
${items.length > 0 && html`<ol class="broken-cases">${items}</ol>`}${rest > 0 && html`<p><a href="${linkTo({ show: 'broken' })}">${rest} more</a></p>`}</section>`;
}
