const LONG_LIST = 100;

/**
 * The value as JSON, in pieces, with each item of a long list on its own line. A large report as one string would
 * take more memory than the rest of the run.
 */
export function* jsonPieces(value: unknown): Generator<string> {
  if (typeof value !== 'object' || value === null) {
    yield JSON.stringify(value);
  } else if (Array.isArray(value)) {
    yield '[';
    for (const [index, item] of value.entries()) {
      if (index > 0) yield ',';
      if (value.length > LONG_LIST) yield `\n${JSON.stringify(item ?? null)}`;
      else yield* jsonPieces(item ?? null);
    }
    yield ']';
  } else {
    yield '{';
    for (const [index, [key, item]] of Object.entries(value)
      .filter(([, each]) => each !== undefined)
      .entries()) {
      yield `${index > 0 ? ',' : ''}${JSON.stringify(key)}:`;
      yield* jsonPieces(item);
    }
    yield '}';
  }
}
