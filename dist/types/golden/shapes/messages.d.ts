import { type Value } from '../formats/value.js';
/** A list of turns, or a cell that holds one, as messages. What is no turn stays in the list, for the caller to refuse. */
export declare function toMessages(value: Value): unknown[];
