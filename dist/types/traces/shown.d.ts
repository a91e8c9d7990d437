import { type Evidence } from './documents.js';
import type { Span } from './span.js';
/** Whether the prompt goes on where a document's text stops, at an ellipsis or in the middle of a word. */
export declare function hasPreview(evidence: readonly Evidence[], prompt: string): boolean;
/**
 * Leaves out the documents that no model call was sent. That is known only when the prompts hold some documents whole
 * and nothing of the others. A part of one means that a prompt was cut or reworded, and then all are kept.
 */
export declare function withoutUnsent(evidence: readonly Evidence[], calls: readonly Span[]): Evidence[];
