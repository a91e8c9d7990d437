import type { FoundPaths } from '../../input/outline.js';
import type { Mapping } from '../../input/value.js';
import type { Columns } from '../shapes/columns.js';
import type { CaseDraft } from '../shapes/read-case.js';
import type { FieldMap } from '../shapes/tools.js';

/** One file, as it was read. */
export interface FileAsRead {
  rows: readonly Mapping[];
  /** The paths in its rows. */
  found: FoundPaths;
  drafts: readonly CaseDraft[];
  columns: Columns;
  fields: FieldMap;
  /** Columns with a field's name but another meaning. */
  ignored: ReadonlySet<string>;
  /** The keys that the rows stood under. */
  lists: Iterable<string>;
}
