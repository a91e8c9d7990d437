import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Claim } from '../../../../model/claim.js';
import { count } from '../../../../text/wording.js';
import { useAfterRender, usePage } from '../hooks.js';
import { baseAnswer, type EvidencePassage, evidencePassages, isFlagged } from '../results.js';
import { Badge, ClaimLabel, claimTone, worstFirst } from '../tones.js';
import { SearchContext } from '../words.js';
import { isExpected, missedPassages } from './expected.js';
import { type MarkedEvidence, PassageBlock } from './passage-block.js';
import { type ClaimSelection, useOpenCase } from './selection.js';

/** Each flagged claim is shown alone, so that a sibling's evidence is never taken for its own. */
function claimSteps(claims: readonly Claim[]): Claim[][] {
  const sorted = worstFirst(claims);
  const supported = sorted.filter((claim) => !isFlagged(claim));
  return [...sorted.filter(isFlagged).map((claim) => [claim]), ...(supported.length > 0 ? [supported] : [])];
}

function markedEvidence({ verdict, evidence, closest }: Claim): MarkedEvidence[] {
  if (verdict !== 'unsupported' && evidence.length > 0) return evidence.map((each) => ({ ...each, kind: 'evidence' }));
  return (closest ? [closest] : evidence).map((each) => ({ ...each, kind: 'closest' }));
}

function conclusion({ verdict, accepted }: Claim, [mark]: readonly MarkedEvidence[]): string {
  if (accepted !== undefined) return 'The support is an acceptance in the config.';
  if (verdict === 'supported')
    return mark ? 'The highlighted words state this.' : 'Its evidence is not in this report.';
  if (mark?.kind === 'evidence') return 'The highlighted words say otherwise.';
  return `No passage states this.${mark ? ' The closest words are outlined.' : ''}`;
}

function PanelTitle() {
  const { variants } = usePage();
  const { selection } = useOpenCase();
  if (selection && selection.judged !== selection.answer.result) {
    const isBase = selection.judged === baseAnswer(selection.answer.result);
    return <h3>{isBase ? 'Passages on the base' : 'Passages of that answer'}</h3>;
  }
  if (!selection || variants.length === 1) return <h3>Passages</h3>;
  return (
    <h3>
      {selection.judged.passages ? 'Passages retrieved for ' : 'Passages for '}
      <bdi>{selection.answer.variant}</bdi>
    </h3>
  );
}

function PassageBlocks({ passages, marked }: { passages: EvidencePassage[]; marked: readonly MarkedEvidence[] }) {
  const { k } = usePage();
  const { goldenCase, selection } = useOpenCase();
  const result = selection?.answer.result;
  const isRetrieved = result?.passages !== undefined;
  // The golden set or the base may hold the text of an expected passage that retrieval did not return.
  const known = [...goldenCase.passages, ...((result && baseAnswer(result)?.passages) ?? [])];
  const expectedBadge = (index: number) =>
    isRetrieved && index >= k ? (
      <Badge mood="bad">expected, below the top {k}</Badge>
    ) : (
      <Badge mood="good">expected</Badge>
    );
  return (
    <>
      {passages.length === 0 && <p class="aside">There are no passages.</p>}
      {passages.map((passage, index) => (
        <PassageBlock
          passage={passage}
          number={index + 1}
          marked={marked.filter(({ passage_number }) => passage_number === index + 1)}
          badge={isExpected(passage, goldenCase) && expectedBadge(index)}
        />
      ))}
      {isRetrieved &&
        missedPassages(passages, goldenCase, known).map((passage) => (
          <PassageBlock passage={passage} badge={<Badge mood="bad">expected, not retrieved</Badge>} />
        ))}
    </>
  );
}

interface PassagePanelProps {
  /** Where there is no room beside the answers, the panel rises as a sheet from the foot of the screen. */
  isRaised: boolean;
  onStep(step: number): void;
  onClose(): void;
  onAccept(claim: Claim): void;
}

/** The passages that the selected answer was judged against, with its claims' evidence marked and in view. */
export function PassagePanel({ isRaised, onStep, onClose, onAccept }: PassagePanelProps) {
  const { isAudit } = usePage();
  const { goldenCase, selection } = useOpenCase();
  const terms = useContext(SearchContext);
  const afterRender = useAfterRender();
  const scroller = useRef<HTMLDivElement>(null);
  const [unfoldedFor, setUnfoldedFor] = useState<ClaimSelection>();
  const [atHitFor, setAtHitFor] = useState<ClaimSelection>();

  const passages = evidencePassages(selection?.judged, goldenCase);
  const steps = claimSteps(selection?.claims ?? []);
  const step = selection?.step ?? 0;
  const claims = steps[step] ?? [];
  const [claim] = claims;
  const marked = claims.flatMap(markedEvidence);
  const canAccept = claim && isFlagged(claim) && selection?.judged === selection?.answer.result && !isAudit;
  // In a sheet, the top of an unmarked passage would pass for the evidence.
  const isUnmarked = claim && marked.length === 0 && passages.length > 0 && unfoldedFor !== selection;
  const hasHit = passages.some(({ text }) => terms.some(({ isIn }) => isIn(text)));
  const isAtHit = atHitFor === selection;

  // Only the panel scrolls: `scrollIntoView` would also move the page, even as it opens.
  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box) return;
    const evidence = isAtHit ? null : box.querySelector<HTMLElement>('mark:not(.hit)');
    const mark = evidence ?? box.querySelector<HTMLElement>('mark.hit');
    box.scrollTop = mark ? mark.offsetTop - Math.max((box.clientHeight - mark.offsetHeight) / 3, 40) : 0;
  }, [selection, isAtHit]);

  function unfold(): void {
    setUnfoldedFor(selection);
    afterRender(() => scroller.current?.focus());
  }

  return (
    <aside class={`card passages ${isRaised ? 'raised' : ''} ${isUnmarked ? 'unmarked' : ''}`} aria-label="Passages">
      <header>
        <PanelTitle />
        {hasHit && marked.length > 0 && (
          <button type="button" class="link" onClick={() => setAtHitFor(isAtHit ? undefined : selection)}>
            {isAtHit ? 'Back to the evidence' : 'Go to the search’s hit'}
          </button>
        )}
        <button type="button" class="close" onClick={onClose}>
          Close
        </button>
      </header>
      <div class="chosen" aria-live="polite">
        {claim && (
          <div class={claimTone(claim)}>
            <p>
              <ClaimLabel claim={claim} />
              {steps.length > 1 && (
                <button type="button" class="link" onClick={() => onStep((step + 1) % steps.length)}>
                  Next in this sentence ({step + 1} of {steps.length})
                </button>
              )}
              {canAccept && (
                <button type="button" class="link" onClick={() => onAccept(claim)}>
                  Is the judge wrong?
                </button>
              )}
            </p>
            <p class="wording" dir="auto">
              {claims.map((each) => `“${each.claim}”`).join(' ')}
            </p>
            <b>{conclusion(claim, marked)}</b>
          </div>
        )}
      </div>
      <button type="button" class="link unfold" onClick={unfold}>
        Read the {passages.length === 1 ? 'passage' : count(passages.length, 'passage')}
      </button>
      <div ref={scroller} class="scroller" role="group" aria-label="Passage texts" tabIndex={0}>
        <PassageBlocks passages={passages} marked={marked} />
      </div>
    </aside>
  );
}
