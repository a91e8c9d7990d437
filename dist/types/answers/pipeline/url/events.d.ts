import { type Value } from '../../../golden/formats/value.js';
import { type Path } from '../../../golden/shapes/paths.js';
/** One piece of a response: a JSON body, a line of JSON Lines, a server-sent event, or plain text. */
export interface Event {
    /** A server-sent event's name, or else the `type` in its data. A path can begin with it. */
    name?: string;
    data: Value;
}
/** The name of text that comes with no other. */
export declare const TEXT = "text";
/** How OpenAI ends a stream, and the name of that event here. */
export declare const DONE = "[DONE]";
export declare const CUT_SHORT = "ended its stream before the answer was complete. Look for an error in its log.";
/** A response of any format, read by paths. */
export declare class Events {
    #private;
    readonly list: readonly Event[];
    readonly isStream: boolean;
    constructor(list: readonly Event[], isStream: boolean);
    has(...names: string[]): boolean;
    /** What each event holds at the path, in order. */
    values(path: Path): Value[];
    /** The text at the path, over all events. Undefined when there is none, or something else is there. */
    text(path: Path): string | undefined;
}
/** Goes by the body more than by its type, which frameworks often leave at a default. Undefined for a web page. */
export declare function readEvents(body: string, contentType: string, listName?: string): Events | undefined;
