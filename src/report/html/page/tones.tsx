// How claims and answers are named and coloured. The style sheet gives each tone a symbol as well as a colour.
import type { ComponentChildren } from 'preact';
import type { ReportCase } from '../../../model/case.js';
import type { Claim } from '../../../model/claim.js';
import type { JudgedText } from './results.js';

/** Worst first. */
const CLAIM_TONES = ['contradicted', 'unsupported', 'minor', 'accepted', 'supported'] as const;

export type ClaimTone = (typeof CLAIM_TONES)[number];

/** An answer has the tone of its worst claim, if it has any. `abstained` is a refusal where that is right. */
export type AnswerTone = ClaimTone | 'refused' | 'abstained' | 'error';

export const TONE_LABELS: Readonly<Record<AnswerTone, string>> = {
  contradicted: 'Contradicted',
  unsupported: 'Unsupported',
  minor: 'Minor flaw',
  accepted: 'Accepted',
  supported: 'Supported',
  refused: 'Refused',
  abstained: 'Rightly refused',
  error: 'Error',
};

export function claimTone({ verdict, severity, accepted }: Claim): ClaimTone {
  if (verdict === 'supported') return accepted === undefined ? 'supported' : 'accepted';
  return severity === 'minor' ? 'minor' : verdict;
}

const gravity = (claim: Claim): number => CLAIM_TONES.indexOf(claimTone(claim));

export const worstFirst = (claims: readonly Claim[]): Claim[] => claims.toSorted((a, b) => gravity(a) - gravity(b));

/** Nobody knows whether a question from production was answerable. */
export const shouldRefuse = ({ answerable, trace }: ReportCase): boolean => !answerable && !trace;

export function answerTone({ score, claims }: JudgedText, goldenCase: ReportCase): AnswerTone {
  if (score === null) return 'error';
  const [worst] = worstFirst(claims);
  if (worst) return claimTone(worst);
  return shouldRefuse(goldenCase) ? 'abstained' : 'refused';
}

export const Sign = ({ tone }: { tone: AnswerTone }) => <span class={`sign ${tone}`} aria-hidden="true" />;

export const ToneLabel = ({ tone, label = TONE_LABELS[tone] }: { tone: AnswerTone; label?: string }) => (
  <span class={`outcome ${tone}`}>
    <Sign tone={tone} />
    {label}
  </span>
);

export function ClaimLabel({ claim }: { claim: Claim }) {
  const tone = claimTone(claim);
  return <ToneLabel tone={tone} label={claim.severity === 'serious' ? `${TONE_LABELS[tone]}, serious` : undefined} />;
}

export const Badge = ({ mood = '', children }: { mood?: string; children: ComponentChildren }) => (
  <span class={`badge ${mood}`}>{children}</span>
);
