import { type Claim, isSupported } from '../model/claim.js';
import { JUDGES } from '../model/judges.js';
import { quoteEvidence, verdictLabel } from '../report/flaws.js';
import { logSafe } from '../text/log.js';
import { count, excerpt, formatScore, formatScoreLimit } from '../text/wording.js';
import { OFFLINE_MODEL } from './faithfulness-judge.js';
import type { FaithfulnessResult } from './faithfulness-result.js';

const MOST_CLAIMS = 30;
const LONGEST_TEXT = 500;

const shown = (text: string): string => logSafe(excerpt(text, LONGEST_TEXT));

function claimLines(claim: Claim): string[] {
  const { passage, text } = quoteEvidence(claim.evidence);
  return [
    `  ${isSupported(claim) ? 'Supported' : verdictLabel(claim)}: ${shown(claim.claim)}`,
    `    ${claim.evidence.length > 0 ? `${shown(passage)}: "${shown(text)}"` : 'No passage states this.'}`,
  ];
}

const judgeLine = ({ model, reasoning }: FaithfulnessResult): string =>
  model === OFFLINE_MODEL ? (JUDGES.offline.caveat ?? '') : `${model}: ${shown(reasoning)}`;

/** The score, then each claim with its evidence, the flagged ones first. */
export function verdictMessage(result: FaithfulnessResult, threshold: number, pass: boolean): string {
  const { score, supportedClaims, totalClaims } = result;
  const claims = result.claims.toSorted((a, b) => Number(isSupported(a)) - Number(isSupported(b)));
  return [
    `Expected the answer ${pass ? 'not ' : ''}to be faithful to the passages, but they support ` +
      `${supportedClaims.length} of its ${count(totalClaims, 'claim')} ` +
      `(score ${formatScore(score, threshold)}, threshold ${formatScoreLimit(threshold)}).`,
    '',
    ...claims.slice(0, MOST_CLAIMS).flatMap(claimLines),
    ...(totalClaims > MOST_CLAIMS ? [`  And ${count(totalClaims - MOST_CLAIMS, 'more claim')}.`] : []),
    '',
    judgeLine(result),
  ].join('\n');
}

export function refusalMessage(answer: string, result: FaithfulnessResult, isNot: boolean): string {
  return [
    isNot
      ? 'Expected the answer not to be faithful to the passages, but it makes no claim that could be unfaithful.'
      : 'Expected the answer to be faithful to the passages, but it makes no claim. If refusing is right, pass { allowRefusal: true }.',
    '',
    `  ${shown(answer)}`,
    '',
    judgeLine(result),
  ].join('\n');
}

export const missingFactsMessage = (missing: readonly string[], total: number): string =>
  [
    `Expected the answer to state ${count(total, 'fact')}, but it lacks ${missing.length}.`,
    '',
    ...missing.map((fact) => `  Missing fact: ${shown(fact)}`),
  ].join('\n');
