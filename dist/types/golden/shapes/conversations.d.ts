import { type Exchange } from '../../traces/messages.js';
import { type FileLog } from '../file-log.js';
import { Mapping, type Value } from '../formats/value.js';
import { PathReader } from './paths.js';
import { type FieldMap } from './tools.js';
/** A row that stands for one answer in a conversation. */
export declare class TurnRow extends Mapping {
    /** The turn before, where each turn was written like a case of its own. */
    previous?: TurnRow;
    /** The question, answer and evidence, where the conversation was written as messages. */
    exchange?: Exchange;
    /** The row has a query of its own, and its messages only add what its columns lack. */
    isWhole?: boolean;
    /** The row that holds the whole conversation. */
    whole?: Mapping;
}
/** Whether a value is a list of messages, going by its first few. */
export declare function isMessages(value: Value | undefined): value is Value[];
export declare const isConversation: (row: Mapping, paths: PathReader) => boolean;
/** Makes a row of each answer in the rows that hold a whole conversation. */
export declare class ConversationSplitter {
    #private;
    constructor(fields: FieldMap, log: FileLog);
    split(rows: readonly Mapping[]): Mapping[];
}
