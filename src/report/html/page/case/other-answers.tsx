// The answers beside the one that is shown: its repeats, and those that were asked for again to settle a fault.
import { useMemo } from 'preact/hooks';
import type { OtherAnswer, ScoredResult } from '../../../../model/result.js';
import { count, excerpt, formatScore } from '../../../../text/wording.js';
import type { PageAnswer } from '../../page-data.js';
import { Badge } from '../tones.js';
import { UserText } from '../words.js';
import { editsBetween } from './difference.js';
import { addedWords } from './passage-changes.js';
import { useOpenCase } from './selection.js';

interface OtherAnswerProps {
  answer: PageAnswer;
  other: Partial<OtherAnswer>;
  title: string;
  /** What is wrong with it. With nothing, `verdict` is said in its place. */
  faults: string[];
  verdict: string;
}

function OtherAnswerItem({ answer, other, title, faults, verdict }: OtherAnswerProps) {
  const { select } = useOpenCase();
  const shown = answer.result.answer ?? '';
  const { answer: text = shown, passages } = other;
  const edits = useMemo(() => editsBetween(shown, text), [shown, text]);
  const judged = { score: null, answer: text, claims: [], passages };
  return (
    <li>
      <p class="facts">
        <b>{title}</b>
        {faults.length > 0 ? faults.map((fault) => <Badge mood="bad">{fault}</Badge>) : <Badge>{verdict}</Badge>}
        {text === shown && 'The same words.'}
      </p>
      {text !== shown && (
        <UserText as="p" class="text" text={text || '(no text)'} layers={[addedWords(edits?.added)]} />
      )}
      {passages && (
        <button type="button" class="link" onClick={(event) => select({ answer, judged, claims: [] }, event)}>
          Show its {count(passages.length, 'passage')}
        </button>
      )}
    </li>
  );
}

export function OtherAnswers({ answer, result }: { answer: PageAnswer; result: ScoredResult }) {
  const { samples, asked = [], faults = [] } = result;
  const scores = samples.map(({ refused, score }) => (refused ? 'refused' : formatScore(score)));
  const faultName = (place: number) => {
    const [label, text] = [answer.changes?.find(({ fault }) => fault === place)?.label ?? '', faults[place]?.text];
    return faults.length > 1 && text ? `${label}: ${excerpt(text, 50)}` : label;
  };
  return (
    <>
      {samples.length > 1 && (
        <details class="other-answers">
          <summary>{`This is the worst of ${count(samples.length, 'repeat')} (${scores.join(', ')}).`}</summary>
          <ol>
            {samples.map((sample, at) => (
              <OtherAnswerItem
                answer={answer}
                other={sample}
                title={`Repeat ${at + 1}`}
                faults={[]}
                verdict={scores[at] ?? ''}
              />
            ))}
          </ol>
        </details>
      )}
      {asked.length > 0 && (
        <details class="other-answers">
          <summary>Asked again {asked.length === 1 ? 'once' : `${asked.length} times`}</summary>
          <ol>
            {asked.map((other, at) => (
              <OtherAnswerItem
                answer={answer}
                other={other}
                title={`Answer ${samples.length + at + 1}`}
                faults={other.faults.map(faultName)}
                verdict="not seen here"
              />
            ))}
          </ol>
        </details>
      )}
    </>
  );
}
