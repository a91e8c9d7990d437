/** How providers and the servers of open models say that a model had finished its answer. */
export const COMMON_ENDINGS = [
  ...['stop', 'stop_sequence', 'stopped', 'word', 'eos', 'eos_token'],
  ...['end', 'end_turn', 'complete', 'completed', 'finished', 'done', 'success', 'normal'],
];

/** Besides those: a call to a tool, vLLM's stop token, and what a logger writes when it was not told. */
const OTHER_LOGGED_ENDINGS =
  /^(?:tool.?(?:calls?|use)|function.?call|\d+|<.*>|unknown|other|none|null|nan|n\/a|.*unspecified|)$/;

/** Whether the reason that a trace or a row records shows that the answer is not whole. */
export function isEarlyEnding(logged: string): boolean {
  // Python prints "FinishReason.STOP", and LangChain joins a stream's reasons into "stopstop".
  const reason = logged
    .toLowerCase()
    .replace(/^\w+\./, '')
    .replace(/^(\w{3,20}?)\1+$/, '$1');
  return !COMMON_ENDINGS.includes(reason) && !OTHER_LOGGED_ENDINGS.test(reason);
}
