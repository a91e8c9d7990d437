import type { RecordNesting } from '../../input/records/json-document.js';
import { isAsking, RECORD_LISTS } from './detect.js';
import { OTLP_LISTS } from './otel.js';

const isIn = (keys: readonly string[], key: string | undefined): boolean => keys.includes(key ?? '');

/** An API's page lists its records at the top. OTLP lists spans within scopes, and those within resources. */
export const EXPORT_NESTING: RecordNesting = {
  holdsRecords(key, outer) {
    if (isIn(OTLP_LISTS.resources, outer?.key)) return isIn(OTLP_LISTS.scopes, key);
    if (isIn(OTLP_LISTS.scopes, outer?.key)) return isIn(OTLP_LISTS.items, key);
    return isIn(OTLP_LISTS.resources, key) || (outer === undefined && isIn(RECORD_LISTS, key));
  },
  isRecord: isAsking,
  needsHolder: (key) => !isIn(RECORD_LISTS, key) || isIn(OTLP_LISTS.items, key),
};
