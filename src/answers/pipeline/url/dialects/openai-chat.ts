import { COMMON_ENDINGS } from '../../../../input/endings.js';
import { isMapping, type Mapping } from '../../../../input/value.js';
import { BadReply, Misfit } from '../../protocol.js';
import { CUT_SHORT, checkReason } from '../endings.js';
import { DONE, type Events } from '../events.js';
import { textAt } from '../stream-text.js';
import { CALL, type Dialect, finalAnswer, piecesAt } from './dialect.js';

const REASON = 'choices.0.finish_reason';

const isFirstChoice = (events: Events): boolean => events.values('choices.0.index').every((index) => index === '0');

/** A server that runs tools itself passes on one completion after another. */
function completionsIn(events: Events): Events[] {
  const starts = events.list.flatMap((event, index) => {
    const before = events.part(events.list.slice(Math.max(0, index - 1), index));
    const hasEnded =
      before.texts(REASON).some(Boolean) && before.texts('id')[0] !== events.part([event]).texts('id')[0];
    return index === 0 || hasEnded ? [index] : [];
  });
  return starts.map((start, index) => events.part(events.list.slice(start, starts[index + 1])));
}

function streamedAnswer(events: Events, path: string): string {
  const completions = completionsIn(events);
  // Some simple servers give every chunk an id and a finish reason of its own.
  if (completions.every(({ list }) => list.length === 1)) return events.texts(path).join('');
  const written = completions.filter((completion) => completion.texts(path).some(Boolean));
  if (written.slice(0, -1).some((completion) => completion.texts(REASON).includes('stop'))) {
    const ids = written.map((completion) => completion.texts('id')[0]).join(', ');
    throw new Misfit(`streamed several whole completions (${ids}). Name a module as "reply" to pick the answer.`);
  }
  // Every completion but the last ended on a call.
  return finalAnswer(
    written.flatMap((completion) => [...piecesAt(completion, path, 'choices.0.delta.tool_calls'), CALL]),
  );
}

/** OpenAI's chat completions and its older text completions, as it and its many imitators serve them. */
export const openAiChat: Dialect = (all) => {
  const choices = all.values('choices.0').filter(isMapping);
  const has = (key: string) => (choice: Mapping) => (key === 'text' ? choice.has(key) : isMapping(choice.get(key)));
  const key = (all.isStream ? ['delta', 'message', 'text'] : ['message', 'delta', 'text']).find((name) =>
    choices.some(has(name)),
  );
  if (!key) return undefined;
  const events = all.part(all.list.filter((event) => !all.isStream || isFirstChoice(all.part([event]))));
  const reason = events.texts(REASON).findLast(Boolean);
  checkReason(reason, COMMON_ENDINGS);
  if (events.isStream && reason === undefined && !events.has(DONE)) throw new BadReply(CUT_SHORT);

  const part = `choices.0.${key}`;
  const answerPath =
    [part, `${part}.content`, `${part}.content.text`, `${part}.refusal`].find((path) =>
      events.texts(path).some(Boolean),
    ) ?? part;
  const isDeltas = events.isStream && key !== 'message';
  // Azure OpenAI puts the documents that it retrieved here.
  const cited = events.values(`${part}.context.citations`).filter(Array.isArray);
  return {
    answer: isDeltas ? streamedAnswer(events, answerPath) : (textAt(events, answerPath) ?? ''),
    answerPath,
    passages: cited.length > 0 ? cited.flat() : undefined,
    standing: events,
  };
};
