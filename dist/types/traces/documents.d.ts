import { type Passage } from '../model/case.js';
import { type Fields } from './values.js';
/** A passage that may have no id yet. Its `text` is undefined when the model saw something that the log lacks. */
export interface Evidence {
    id?: string | undefined;
    text: string | undefined;
    metadata?: Record<string, string> | undefined;
}
/** The keys under which an app keeps what it retrieved, beside other things. */
export declare const EVIDENCE_KEYS: string[];
/** Whether a text only stands for documents: it is blank, an id, an address or a count of results. */
export declare const isPointer: (text: string) => boolean;
/** The documents in a retriever's output. Undefined when there is no output, which is not an empty list. */
export declare function documentsIn(output: unknown): Evidence[] | undefined;
/** The documents that an app keeps beside other things, under a name that can only mean evidence. */
export declare function documentsBeside(fields: Fields): Evidence[] | undefined;
/** The call's arguments go with its result, since `{"population": 125}` does not say of what. */
export declare function toolEvidence(result: unknown, tool: string | undefined, input: unknown): Evidence;
/** The letters and digits of a text, which stay the same however often it was encoded as JSON. */
export declare function lettersOf(evidence: Evidence): string;
export declare const quotes: (outer: Evidence | undefined, inner: Evidence) => boolean;
/** A tool such as `final_answer` hands back the model's own words, which would then support themselves. */
export declare const isEcho: (result: Evidence, input: unknown) => boolean;
/** Gives each piece of evidence that has text an id of its own. */
export declare function toPassages(evidence: readonly Evidence[]): Passage[];
