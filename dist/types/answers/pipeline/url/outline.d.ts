import { type Path } from '../../../golden/shapes/paths.js';
import type { Events } from './events.js';
export interface Outline {
    /** The path of everything in the reply. */
    paths: Path[];
    answer?: Path;
    passages?: Path;
    /** Whether the name of `passages` leaves little doubt. */
    isSure: boolean;
    /** An empty list that is named like passages. */
    emptyPassages?: Path;
}
/** Guesses by names first and by length second. `answer` is the answer's text, when its place is known. */
export declare function outlineOf(events: Events, { query, answer }: {
    query: string;
    answer?: string;
}): Outline;
