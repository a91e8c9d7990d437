/**
 * The causes of an error that the program acts on: a request had no key, the model declined it and would again, or
 * the whole run was stopped.
 */
export const ERROR_CODES = ['no-key', 'declined', 'stopped'] as const;

export interface Failed {
  ok: false;
  error: string;
  code?: (typeof ERROR_CODES)[number];
}

/** What came of asking a model or a user's system. */
export type Result<Value> = { ok: true; value: Value } | Failed;

export const succeeded = <Value>(value: Value): Result<Value> => ({ ok: true, value });

/** All the values, or the first failure. */
export function allOf<Value>(results: readonly Result<Value>[]): Result<Value[]> {
  const failed = results.find((result) => !result.ok);
  return failed ?? succeeded(results.flatMap((result) => (result.ok ? [result.value] : [])));
}
