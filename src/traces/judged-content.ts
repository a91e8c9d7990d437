import type { Case } from '../model/case.js';

/** What is judged. */
export interface Content extends Pick<Case, 'query' | 'history' | 'vars'>, Partial<Pick<Case, 'tags'>> {
  passages: NonNullable<Case['passages']>;
  answer: string;
  /** What the reader of the report should know about how this was read, as the end of "3 cases ...". */
  remark?: string | undefined;
}
