import { type Turn } from '../../model/case.js';
import { type Value } from '../formats/value.js';
import type { Picked } from './columns.js';
import { type PassageRules } from './passages.js';
export declare const hasRoles: (value: Value) => boolean;
/** The turns before `query`. Many logs end their history with the question itself, and some with its answer. */
export declare function readHistory(picked: Picked, query: string, answer: string | undefined, rules: PassageRules): Turn[];
