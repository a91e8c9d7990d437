// How claims and answers are named and coloured. The style sheet gives each tone a symbol as well as a colour.
import type { CaseView, ClaimView, MarkView, Reading, View } from '../view.js';
import { element } from './element.js';

/** Worst first. */
const CLAIM_TONES = ['contradicted', 'unsupported', 'minor', 'accepted', 'supported'] as const;

export type ClaimTone = (typeof CLAIM_TONES)[number];

/** An answer has the tone of its worst claim, if it has any. `abstained` is a refusal where that is right. */
export type Tone = ClaimTone | 'refused' | 'abstained' | 'error';

export const LABELS: Readonly<Record<Tone, string>> = {
  contradicted: 'Contradicted',
  unsupported: 'Unsupported',
  minor: 'Minor flaw',
  accepted: 'Accepted',
  supported: 'Supported',
  refused: 'Refused',
  abstained: 'Rightly refused',
  error: 'Error',
};

export const isFlagged = ({ verdict }: ClaimView): boolean => verdict !== 'supported';

export function claimTone({ verdict, severity, accepted }: ClaimView): ClaimTone {
  if (verdict === 'supported') return accepted === undefined ? 'supported' : 'accepted';
  return severity === 'minor' ? 'minor' : verdict;
}

const gravity = (claim: ClaimView): number => CLAIM_TONES.indexOf(claimTone(claim));

export const worstFirst = (claims: readonly ClaimView[]): ClaimView[] =>
  [...claims].sort((a, b) => gravity(a) - gravity(b));

export function answerTone({ score, claims }: Reading, { isUnanswerable }: CaseView, { isAudit }: View): Tone {
  if (score === null) return 'error';
  const [worst] = worstFirst(claims);
  if (worst) return claimTone(worst);
  // Nobody knows whether a question from production was answerable.
  return isUnanswerable && !isAudit ? 'abstained' : 'refused';
}

/** What an answer is called when it falls short of a mark. */
export const SHORTFALLS: Readonly<Record<MarkView['name'], string>> = {
  completeness: 'missing facts',
  relevance: 'off the question',
  citations: 'wrong citations',
};

export const fallsShort = ({ items }: MarkView): boolean => items.some(({ ok }) => !ok);

export const sign = (tone: Tone): HTMLElement => element('span', { class: `sign ${tone}`, 'aria-hidden': 'true' });

export const toneLabel = (tone: Tone, label = LABELS[tone]): HTMLElement =>
  element('span', { class: `outcome ${tone}` }, [sign(tone), label]);

export const badge = (text: string, mood?: 'good' | 'bad' | 'doubt' | 'news'): HTMLElement =>
  element('span', { class: mood ? `badge ${mood}` : 'badge' }, text);
