// What a provider said of the response that it sent: its id, and why it ended.
import { isEarlyEnding } from '../input/endings.js';
import { decoded } from '../input/literal.js';
import { readJsonPath } from '../input/path.js';
import { asFields, asFilledText, firstOf } from '../input/plain.js';
import type { Span } from './span.js';

const ENDING_IN_ATTRIBUTES = [
  ...['gen_ai.response.finish_reasons', 'gen_ai.response.finish_reason', 'gen_ai.completion.0.finish_reason'],
  ...['llm.finish_reason', 'ai.response.finishReason', 'finish_reason'],
];
const ENDING_IN_RESPONSE = [
  ...['finish_reason', 'stop_reason', 'done_reason', 'incomplete_details.reason', '-1.finish_reason'],
  ...['choices.0.finish_reason', 'candidates.0.finish_reason', 'generations.0.0.generation_info.finish_reason'],
  ...['response_metadata.finish_reason', 'response_metadata.stop_reason'],
];

/** The span's output, and the provider's whole response where the output is only the messages in it. */
const responsesOf = ({ output, attributes }: Span): unknown[] =>
  [output, attributes['output.value']].map(decoded).filter((each) => typeof each === 'object');

/** Whether the model was stopped, as by a token limit or a filter, before its answer was whole. */
export function wasStopped(call: Span): boolean {
  const given =
    firstOf(ENDING_IN_ATTRIBUTES, (path) => readJsonPath(call.attributes, path)) ??
    firstOf(responsesOf(call), (response) => firstOf(ENDING_IN_RESPONSE, (path) => readJsonPath(response, path)));
  return isEarlyEnding(asFilledText([decoded(given)].flat().at(-1)) ?? '');
}

/** The provider's id for the completion. */
export function responseId(call: Span): string | undefined {
  const completion = responsesOf(call)
    .map(asFields)
    .find((response) => 'model' in response && ['choices', 'content', 'output'].some((key) => key in response));
  const named = firstOf(['gen_ai.response.id', 'ai.response.id'], (path) => readJsonPath(call.attributes, path));
  return asFilledText(named ?? completion?.id);
}
