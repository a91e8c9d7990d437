import { hash } from 'node:crypto';
import { isPrompt } from '../answers/variant.js';
import type { Case } from '../model/case.js';
import type { Report } from '../model/report.js';
import { parseShard } from '../settings/topics/run.js';
import type { Plan } from './plan.js';

/** By id alone, so that a case stays in its shard, and in that shard's cache, when others come and go. */
const shardOf = (id: string, count: number): number =>
  (Number.parseInt(hash('sha256', id).slice(0, 8), 16) % count) + 1;

/** The first fields keep the names and the order that stored shards were fingerprinted with. */
function identityOf(each: Case): unknown {
  const { id, query, passages, answerable, expected_passages, tags, waive, label, file, line, columns, ...rest } = each;
  const first = { id, query, passages, answerable, expectedPassages: expected_passages, tags, waive, label };
  const { answers, ...later } = rest;
  return [{ ...first, file, line, columns, ...later }, [...answers]];
}

/** The same for all shards of one run: it covers every case and what each variant is, but no machine's paths. */
function fingerprint({ cases, variants }: Plan): string {
  const caseHashes = cases.map((each) => hash('sha256', JSON.stringify(identityOf(each))));
  const definitions = variants.map((variant) => [
    variant.kind,
    variant.name,
    isPrompt(variant) && [variant.template, variant.model],
  ]);
  return hash('sha256', JSON.stringify([caseHashes, definitions]));
}

export function takeShard(plan: Plan, setting: string | undefined): { cases: Case[]; shard: Report['shard'] } {
  if (setting === undefined) return { cases: plan.cases, shard: null };
  const { index, count } = parseShard(setting);
  const positions = plan.cases.flatMap(({ id }, position) => (shardOf(id, count) === index ? position : []));
  return {
    cases: positions.map((position) => plan.cases[position] as Case),
    shard: { index, count, fingerprint: fingerprint(plan), total: plan.cases.length, positions },
  };
}
