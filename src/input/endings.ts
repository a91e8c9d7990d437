/** How providers and the servers of open models say that a model had finished its answer. */
export const COMMON_ENDINGS = [
  ...['stop', 'stop_sequence', 'stopped', 'word', 'eos', 'eos_token'],
  ...['end', 'end_turn', 'complete', 'completed', 'finished', 'done', 'success', 'normal'],
];
