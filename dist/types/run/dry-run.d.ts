import type { Session } from '../claude/session.js';
import { type Answerer } from './answerer.js';
/**
 * Answers without running anything. What a pipeline, the retriever or Claude would return is replaced by text of a
 * usual length, so that the session sees, and prices, the requests that would follow from it.
 */
export declare function standInAnswerer(session: Session, k: number, hasRetriever: boolean): Answerer;
