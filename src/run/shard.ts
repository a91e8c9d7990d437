import { hash } from 'node:crypto';
import { isPrompt, type Variant } from '../answers/variant.js';
import type { Case } from '../model/case.js';
import type { Report } from '../model/report.js';
import { parseShard } from '../settings/topics/run.js';

interface WholeSet {
  cases: Case[];
  variants: readonly Variant[];
}

/** By id alone, so that a case stays in its shard, and in that shard's cache, when others come and go. */
const shardOf = (id: string, count: number): number =>
  (Number.parseInt(hash('sha256', id).slice(0, 8), 16) % count) + 1;

/** The same for all shards of one run: it covers every case and what each variant is, but no machine's paths. */
function fingerprint({ cases, variants }: WholeSet): string {
  const caseHashes = cases.map((each) => hash('sha256', JSON.stringify([each, [...each.answers]])));
  const definitions = variants.map((variant) => [
    variant.kind,
    variant.name,
    isPrompt(variant) && [variant.template, variant.model],
  ]);
  return hash('sha256', JSON.stringify([caseHashes, definitions]));
}

export function takeShard(whole: WholeSet, setting: string | undefined): { cases: Case[]; shard: Report['shard'] } {
  if (setting === undefined) return { cases: whole.cases, shard: null };
  const { index, count } = parseShard(setting);
  const positions = whole.cases.flatMap(({ id }, position) => (shardOf(id, count) === index ? position : []));
  return {
    cases: positions.map((position) => whole.cases[position] as Case),
    shard: { index, count, fingerprint: fingerprint(whole), total: whole.cases.length, positions },
  };
}
