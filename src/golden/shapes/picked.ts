import type { Path } from '../../input/path.js';
import type { Value } from '../../input/value.js';

/** A row's value for a field, and the column that it came from. */
export interface Picked {
  path: Path;
  value: Exclude<Value, null>;
}
