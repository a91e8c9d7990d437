import { type Case, type Label, type Passage, RECORDED } from '../model/case.js';

export interface OwnShapeCase {
  id: string;
  query: string;
  passages: Passage[];
  answer?: string;
  answers?: Record<string, string>;
  answerable: boolean;
  expected_passages: string[];
  tags: string[];
  waive?: string;
  label?: Label;
}

/** A case as it would be written in faithgate's own shape, whatever shape it was read from. */
export function toOwnShape(goldenCase: Case): OwnShapeCase {
  const { id, query, passages = [], answers, answerable, expected_passages, tags, waive, label } = goldenCase;
  const answer = answers.get(RECORDED);
  const named = [...answers].filter(([name]) => name !== RECORDED);
  return {
    id,
    query,
    passages,
    ...(answer !== undefined && { answer }),
    ...(named.length > 0 && { answers: Object.fromEntries(named) }),
    answerable,
    expected_passages,
    tags,
    ...(waive !== undefined && { waive }),
    ...(label !== undefined && { label }),
  };
}
