import type { Claim, Evidence } from '../../../../model/claim.js';
import { count } from '../../../../text/wording.js';
import type { PageAnswer } from '../../page-data.js';
import { usePage } from '../hooks.js';
import { isFlagged } from '../results.js';
import { AcceptControls } from '../review/controls.js';
import { ClaimLabel, claimTone, worstFirst } from '../tones.js';
import { UserText } from '../words.js';
import { useOpenCase } from './selection.js';

const Quotation = ({ evidence, isClosest = false }: { evidence: Evidence; isClosest?: boolean }) => (
  <span class={isClosest ? 'quotation closest' : 'quotation'}>
    <small>
      {isClosest && 'Closest, in '}
      <bdi>{evidence.passage}</bdi>
      {evidence.field !== undefined && [' › ', <bdi>{evidence.field}</bdi>]}
      {!isClosest && ' says'}
    </small>
    <UserText text={evidence.text} />
  </span>
);

/** A claim, and why it was flagged or accepted, in the judge's words and the passage's. */
function ClaimItem({ answer, claim }: { answer: PageAnswer; claim: Claim }) {
  const { isAudit } = usePage();
  const { selection, select } = useOpenCase();
  const { verdict, evidence, reason, closest, accepted } = claim;
  const against = verdict === 'contradicted' ? evidence : [];
  return (
    <li class={claimTone(claim)}>
      <button
        type="button"
        class="claim"
        aria-pressed={selection?.claims.includes(claim) === true}
        onClick={(event) => select({ answer, judged: answer.result, claims: [claim] }, event)}
      >
        <ClaimLabel claim={claim} />
        <UserText text={claim.claim} />
        {reason && <UserText class="reason" text={reason} />}
        {accepted && <UserText class="reason" text={`The config accepts this: ${accepted}`} />}
        {against.map((each) => (
          <Quotation evidence={each} />
        ))}
        {against.length === 0 && closest && <Quotation evidence={closest} isClosest />}
      </button>
      {/* A trace has no case in the config that an acceptance could name. */}
      {isFlagged(claim) && !isAudit && <AcceptControls answer={answer} claim={claim} />}
    </li>
  );
}

export function ClaimList({ answer, claims }: { answer: PageAnswer; claims: readonly Claim[] }) {
  if (claims.length === 0) return null;
  return (
    <ul class="claims">
      {claims.map((claim) => (
        <ClaimItem answer={answer} claim={claim} />
      ))}
    </ul>
  );
}

/** Those that are not listed as faults against the base. Serious claims lead, and minor ones are folded. */
export function FlaggedClaims({ answer }: { answer: PageAnswer }) {
  const listed = answer.changes?.map(({ claim }) => claim);
  const flagged = worstFirst(answer.result.claims.filter((claim, at) => isFlagged(claim) && !listed?.includes(at)));
  const minor = flagged.filter(({ severity }) => severity === 'minor');
  return (
    <>
      <ClaimList answer={answer} claims={flagged.filter((claim) => !minor.includes(claim))} />
      {minor.length > 0 && (
        <details class="minor-claims">
          <summary>{count(minor.length, 'minor flaw')}</summary>
          <ClaimList answer={answer} claims={minor} />
        </details>
      )}
    </>
  );
}
