// What a change did to the team's own rules.
import type { ReportCase } from '../model/case.js';
import type { CaseRule } from '../model/case-rule.js';
import { grouped, indexById } from '../model/grouped.js';
import { listSome } from '../text/wording.js';

/** A rule that only got a new name is the same rule. */
const isAmong = (rule: CaseRule, others: readonly CaseRule[] = []): boolean =>
  others.some(({ kind, text }) => kind === rule.kind && text === rule.text);

/** By rule name, the cases of both sides that have the rule only in `some`. */
function heldOnlyIn(some: readonly ReportCase[], others: readonly ReportCase[]): [string, string[]][] {
  const byId = indexById(others);
  const lone = some.flatMap(({ id, rules = [] }) => {
    const other = byId.get(id);
    return other ? rules.filter((rule) => !isAmong(rule, other.rules)).map(({ name }) => ({ name, id })) : [];
  });
  return [...grouped(lone, ({ name }) => name)].map(([name, all]) => [name, all.map(({ id }) => id)]);
}

/** A rule that is reworded may catch less, so that loosens the gate as a removal does. */
export function ruleEdits(now: { cases: readonly ReportCase[] }, before: { cases: readonly ReportCase[] }) {
  const [lost, gained] = [heldOnlyIn(before.cases, now.cases), new Map(heldOnlyIn(now.cases, before.cases))];
  const remaining = new Set(now.cases.flatMap(({ rules = [] }) => rules.map(({ name }) => name)));
  const loosenings = lost.map(([name, ids]) => {
    const isEdited = gained.delete(name);
    const what = isEdited ? 'edited' : remaining.has(name) ? `no longer holds for ${listSome(ids)}` : 'removed';
    return { text: `the rule "${name}" ${what}`, loosens: true };
  });
  return [...loosenings, ...(gained.size > 0 ? [{ text: `rules added: ${listSome([...gained.keys()])}` }] : [])];
}
