import type { ScoredResult } from '../../../../model/result.js';
import { count, formatScore } from '../../../../text/wording.js';
import type { PageAnswer, PageCase } from '../../page-data.js';
import { ChangeBadge } from '../change-badge.js';
import { usePage } from '../hooks.js';
import { baseAnswer, isFlagged, retrievedPassages } from '../results.js';
import { AnswerMarks } from '../review/controls.js';
import { answerTone, Badge, ToneLabel } from '../tones.js';
import { UserText } from '../words.js';
import { AnswerText } from './answer-text.js';
import { BeforeAndAfter } from './before-after.js';
import { ChangeList, Quotations } from './change-list.js';
import { ClaimList, FlaggedClaims } from './claim-list.js';
import { MeasureList } from './measure-list.js';
import { OtherAnswers } from './other-answers.js';
import { useOpenCase } from './selection.js';

/** The judge's summary, and all that it found to be in order. */
function SoundParts({ answer, result: { claims, reasoning } }: { answer: PageAnswer; result: ScoredResult }) {
  const supported = claims.filter((claim) => !isFlagged(claim));
  return (
    <details class="sound">
      <summary>
        {claims.length > 0
          ? `${supported.length} of ${count(claims.length, 'claim')} supported`
          : 'The judge’s summary'}
      </summary>
      <p class="aside" dir="auto">
        {reasoning}
      </p>
      <ClaimList answer={answer} claims={supported} />
      <MeasureList result={answer.result} show="met" />
    </details>
  );
}

export function AnswerCard({ entry, answer }: { entry: PageCase; answer: PageAnswer }) {
  const { isAudit, limits, variants } = usePage();
  const { goldenCase, isCramped, select } = useOpenCase();
  const { variant, result, breaksLimit, badges = [], remarks = [] } = answer;
  const base = baseAnswer(result);
  const tone = answerTone(result, goldenCase);
  const hasOwnPassages = entry.answers.length > 1 && entry.answers.some((each) => each.result.passages);

  const text = base ? <BeforeAndAfter answer={answer} base={base} /> : <AnswerText answer={answer} judged={result} />;
  const flaws = (
    <>
      {result.status === 'error' && <UserText as="pre" class="remark" text={result.error} />}
      {remarks.map(({ text: remark, quotations }) => (
        <p class="remark">
          {remark}
          <Quotations quotations={quotations} />
        </p>
      ))}
      <FlaggedClaims answer={answer} />
      <MeasureList result={result} show="missed" />
    </>
  );
  return (
    <article class={`card answer ${tone} ${base ? 'changed' : ''}`} aria-label={variant} tabIndex={-1}>
      <header>
        <h3 dir="auto">{isAudit ? 'Answer' : variant}</h3>
        {!base && (
          <span class="verdict">
            <ToneLabel tone={tone} />
            {result.score !== null && <b title="Score">{formatScore(result.score, limits['min-case-score'])}</b>}
          </span>
        )}
        <ChangeBadge answer={answer} />
        {breaksLimit && <Badge mood="bad">breaks a limit</Badge>}
        {badges.map((badge) => (
          <Badge>{badge}</Badge>
        ))}
        {variants.some(({ name, gated }) => name === variant && !gated) && <Badge>not gated</Badge>}
      </header>
      <ChangeList answer={answer} />
      {/* On a phone, a long answer would push its flaws below the screen. */}
      {isCramped && flaws}
      {text}
      {!isCramped && flaws}
      {result.status !== 'error' && <OtherAnswers answer={answer} result={result} />}
      {hasOwnPassages && (
        <button type="button" class="link" onClick={(event) => select({ answer, judged: result, claims: [] }, event)}>
          Show its {count(retrievedPassages(result, goldenCase).length, 'passage')}
        </button>
      )}
      {result.status !== 'error' && (
        <footer>
          <SoundParts answer={answer} result={result} />
          <AnswerMarks answer={answer} />
        </footer>
      )}
    </article>
  );
}

export const AbsentAnswer = ({ name, ran }: { name: string; ran: boolean }) => (
  <article class="card answer absent" aria-label={name}>
    <header>
      <h3 dir="auto">{name}</h3>
    </header>
    <p class="aside">{ran ? 'No answer for this case.' : 'This variant did not run.'}</p>
  </article>
);
