// The base's answer beside this run's, and whether retrieval or generation made the difference.
import { useMemo } from 'preact/hooks';
import type { Passage } from '../../../../model/case.js';
import { formatScore } from '../../../../text/wording.js';
import type { PageAnswer } from '../../page-data.js';
import { usePage } from '../hooks.js';
import {
  evidencePassages,
  isFlagged,
  type JudgedText,
  missedRetrieval,
  retrievedPassages,
  scoredResult,
} from '../results.js';
import { answerTone, ToneLabel } from '../tones.js';
import type { Layer } from '../words.js';
import { AnswerText } from './answer-text.js';
import { editsBetween, passageChanges } from './difference.js';
import { addedWords, countChanges, PassageChangeList, removedWords } from './passage-changes.js';
import { useOpenCase } from './selection.js';

interface AnswerPair {
  answer: PageAnswer;
  base: JudgedText;
}

/** Whether what supported the base's answer is still among the passages. Undefined when nothing supported it. */
function isSupportKept(base: JudgedText, now: readonly Passage[]): boolean | undefined {
  const support = base.claims.flatMap((claim) => (isFlagged(claim) ? [] : claim.evidence));
  if (support.length === 0) return undefined;
  const texts = now.flatMap(({ text, metadata = {} }) => [text, ...Object.values(metadata)]);
  return support.every((evidence) => texts.some((text) => text.includes(evidence.text)));
}

function Diagnosis({ answer, base, hasChanges }: AnswerPair & { hasChanges: boolean }) {
  const { variants } = usePage();
  const { goldenCase } = useOpenCase();
  const { result, variant, worseIn } = answer;
  const say = (finding: string, advice = '') => (
    <p>
      <b>{finding}. </b>
      {advice}
    </p>
  );
  const isWorse = scoredResult(result)?.state === 'broken' || worseIn !== undefined;
  const isSameAnswer = result.answer === base.answer;
  if (!hasChanges && isSameAnswer) return say('Same answer, same passages', 'Only the judgement differs.');
  if (!hasChanges)
    return say('Same passages, different answer', isWorse ? 'Look at generation: the prompt or the model.' : '');

  const retrieves = result.passages || variants.some(({ name, source }) => name === variant && source.retrieves);
  const [what, where] = retrieves ? ['Retrieval changed', 'retrieval'] : ['The case’s passages changed', 'that edit'];
  const finding = isSameAnswer ? `${what}, and the answer did not` : what;
  const isKept = isSupportKept(base, evidencePassages(result, goldenCase));
  if (!isWorse || isKept === undefined) return say(finding);
  if (!isKept) return say(finding, `What the base’s answer rested on is gone, so look at ${where} first.`);
  if (missedRetrieval(result)) return say(finding, `An expected passage was missed, so look at ${where} first.`);
  return say(finding, 'What the base’s answer rested on is still there, so look at generation first.');
}

export function BeforeAndAfter({ answer, base }: AnswerPair) {
  const { limits } = usePage();
  const { goldenCase, select } = useOpenCase();
  const { result } = answer;
  const edits = useMemo(() => editsBetween(base.answer ?? '', result.answer ?? ''), [base, result]);
  const changes = useMemo(
    () => passageChanges(retrievedPassages(base, goldenCase), retrievedPassages(result, goldenCase)),
    [base, result, goldenCase],
  );
  const hasChanges = countChanges(changes) > 0;

  const side = (title: string, judged: JudgedText, words: Layer) => (
    <div class="side" role="group" aria-label={title}>
      <p class="facts">
        <b>{title}</b>
        <ToneLabel tone={answerTone(judged, goldenCase)} />
        {judged.score !== null && formatScore(judged.score, limits['min-case-score'])}
      </p>
      <AnswerText answer={answer} judged={judged} edits={words} />
    </div>
  );
  return (
    <>
      <div class="diagnosis">
        <Diagnosis answer={answer} base={base} hasChanges={hasChanges} />
        {hasChanges && <PassageChangeList changes={changes} />}
        {hasChanges && (
          <button type="button" class="link" onClick={(event) => select({ answer, judged: base, claims: [] }, event)}>
            Show the base’s passages
          </button>
        )}
      </div>
      <div class="sides">
        {side('Before', base, removedWords(edits?.removed))}
        {side('Now', result, addedWords(edits?.added))}
      </div>
    </>
  );
}
