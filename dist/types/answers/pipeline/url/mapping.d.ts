import { type Value } from '../../../golden/formats/value.js';
import type { UrlEndpoint } from '../../../settings/sources.js';
import { type Events } from './events.js';
/** The word in place of a path for an endpoint whose answers are to be judged against the cases' own passages. */
export declare const NO_PASSAGES = "none";
/** The parts of a response, each undefined when it is not where it should be. */
export interface Parts {
    answer?: string;
    passages?: Value[];
    error?: Value;
    /** Whether the passages have a fixed place, so that a reply with nothing there retrieved nothing. */
    hasPlaceForPassages: boolean;
}
/** Finds the parts by the endpoint's `reply` paths, else by faithgate's own names, else by a well-known protocol's. */
export declare function partsOf(events: Events, { reply, api }: UrlEndpoint): Parts;
