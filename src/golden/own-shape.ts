import { type Case, FIELD_NAMES, RECORDED, type WrittenCase } from '../model/case.js';

/** A case as it would be written in faithgate's own shape, whatever shape it was read from. */
export function toOwnShape(goldenCase: Case): WrittenCase {
  const named = [...goldenCase.answers].filter(([name]) => name !== RECORDED);
  const written: WrittenCase = {
    ...goldenCase,
    passages: goldenCase.passages ?? [],
    answer: goldenCase.answers.get(RECORDED),
    answers: named.length > 0 ? Object.fromEntries(named) : undefined,
    rules: goldenCase.rules?.map(({ name, kind, text }) => ({ name, [kind]: text })),
  };
  const fields = FIELD_NAMES.filter((name) => written[name] !== undefined);
  return Object.fromEntries(fields.map((name) => [name, written[name]])) as WrittenCase;
}
