import { type Sighting } from '../span.js';
import { type Fields } from '../values.js';
import { type TraceFields } from './logs.js';
/** The keys under which an API's page, or a file, lists its records. */
export declare const RECORD_LISTS: string[];
/** An object that asks something is a record itself, whatever lists it holds. */
export declare const isAsking: (record: Fields) => boolean;
/** The spans in one record. Each record is looked at by itself, so a folder, or even a file, can mix formats. */
export declare function sightingsIn(record: unknown, fields: TraceFields): Sighting[];
