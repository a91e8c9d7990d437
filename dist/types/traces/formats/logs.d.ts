import { type Sighting } from '../span.js';
import { type Fields } from '../values.js';
/** The `fields` setting: the user's own column or path for each part of a case. */
export type TraceFields = Readonly<Partial<Record<string, string>>>;
export declare const isAnsweredRow: (record: Fields) => boolean;
export declare function loggedAnswer(record: Fields, fields: TraceFields): Sighting;
