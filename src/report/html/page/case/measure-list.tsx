// The measures beside the score, such as expected facts and citations. Their wording is in the table of marks.
import { MARKS, type MarkName } from '../../../../model/marks.js';
import type { CaseResult, Mark, MarkItem } from '../../../../model/result.js';
import { fallsShort, measuresTaken, scoredResult } from '../results.js';
import { ToneLabel } from '../tones.js';
import { type Layer, UserText } from '../words.js';

/** The places in the answer that a measure found wrong. */
export const wrongParts = (result: CaseResult): Layer =>
  measuresTaken(result)
    .flatMap(([, { items }]) => items)
    .flatMap(({ ok, start, end, reason }): Layer[number][] => {
      if (ok || start === undefined || end === undefined) return [];
      return [
        {
          start,
          end,
          wrap: (words) => (
            <span class="wrong-part" title={reason}>
              {words}
            </span>
          ),
        },
      ];
    });

/** A wrong item is quoted as the answer has it. Where one marker cites several passages, this says which is meant. */
function itemText(item: MarkItem, { items }: Mark, answer: string): string {
  if (item.ok || item.start === undefined) return item.text;
  const written = answer.slice(item.start, item.end);
  const isShared = items.some((other) => other !== item && other.start === item.start);
  return isShared ? `${item.text} in ${written}` : written;
}

function MeasureItems({ name, mark, answer }: { name: MarkName; mark: Mark; answer: string }) {
  const { heading, showsText } = MARKS[name];
  const wrong = mark.items.filter(({ ok }) => !ok);
  const items = (wrong.length > 0 ? wrong : mark.items).filter(({ reason }) => showsText || reason);
  return (
    <div class="measure">
      <ToneLabel
        tone={wrong.length > 0 ? 'unsupported' : 'supported'}
        label={heading(wrong.length, mark.items.length)}
      />
      <ul hidden={items.length === 0}>
        {items.map((item) => (
          <li>
            {showsText && <UserText text={itemText(item, mark, answer)} />}
            {item.reason && <UserText class="reason" text={item.reason} />}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Whether the answer's faults against the base list all that the measure found wrong. */
function isListedAsFaults(name: MarkName, { items }: Mark, result: CaseResult): boolean {
  const faults = scoredResult(result)?.faults?.filter(({ kind, state }) => kind === name && state !== 'fixed') ?? [];
  return faults.length >= items.filter(({ ok }) => !ok).length;
}

/** The measures that the answer misses, with what it lacks, or those that it meets, with what it has. */
export const MeasureList = ({ result, show }: { result: CaseResult; show: 'missed' | 'met' }) => (
  <>
    {measuresTaken(result)
      .filter(([name, mark]) => (show === 'met' ? !fallsShort(mark) : !isListedAsFaults(name, mark, result)))
      .map(([name, mark]) => (
        <MeasureItems name={name} mark={mark} answer={result.answer ?? ''} />
      ))}
  </>
);
