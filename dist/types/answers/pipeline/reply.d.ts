import { type Fields, type PipelineOptions, type PipelineReply, type Role } from './protocol.js';
/** Ignored, these would leave the answer to be judged against the case's own passages. */
export declare const OTHER_NAMES_FOR_PASSAGES: string[];
/** Dataframes and loosely typed code turn "7" into 7, so a number counts as its digits. */
export declare function textOf(value: unknown): string | undefined;
/** Whether the object sets out to be a reply, well formed or not. */
export declare const isReply: (fields: Fields, role: Role) => boolean;
export declare function missingFieldMessage(fields: Fields, options: PipelineOptions): string;
/** Checks everything in a reply but its id. Messages leave the case out, since reports group errors by their text. */
export declare function readReply(fields: Fields, ms: number, options: PipelineOptions): PipelineReply;
