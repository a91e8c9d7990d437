import { type Value } from '../../../golden/formats/value.js';
import { type Events } from './events.js';
/** What a protocol says by itself. `passages` is undefined when the reply has none. */
export interface Known {
    answer?: string;
    passages?: Value[];
}
/** For a reply that is read by its own paths. */
export declare function checkWhole(events: Events): void;
export declare const knownIn: (events: Events) => Known | undefined;
