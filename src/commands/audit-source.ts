// From the paths of an audit to its cases.
import { hash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { caseFromRow } from '../golden/row.js';
import type { Audit } from '../model/audit.js';
import { type Case, evidenceOf, RECORDED } from '../model/case.js';
import { InputError } from '../text/input-error.js';
import { count, listSome } from '../text/wording.js';
import { Export } from '../traces/export.js';
import { findExports } from '../traces/files/find.js';
import { openSource, type Source } from '../traces/files/records.js';
import type { TraceFields } from '../traces/formats/logs.js';
import { type Sample, takeSample } from '../traces/sample.js';
import { SKIPS, type Skip, skipLine, unknownRecord } from '../traces/skips.js';
import type { Content } from '../traces/to-case.js';
import type { Fields } from '../traces/values.js';

export interface AuditSourceOptions {
  /** Files, folders and globs. "-" is standard input. */
  paths: readonly string[];
  cwd: string;
  stdin?: AsyncIterable<Uint8Array | string> | undefined;
  sample: number | 'all';
  since?: Date | undefined;
  /** The first moment that is left out. */
  until?: Date | undefined;
  fields?: TraceFields | undefined;
  /** The attributes that the audit is broken down by. */
  attributes?: readonly string[];
  /** `index` counts from 1. */
  shard?: { index: number; count: number } | undefined;
  /** Files and folders that are faithgate's own, where a folder or a glob would take them in. */
  exclude?: readonly string[];
}

/** For a shard, the counts are its share of the whole, and the cases its share of the sample. */
export interface AuditSource {
  /** In the order of `rankOf`. */
  cases: Case[];
  /** All in the window, judgeable or not. */
  traces: number;
  /** The traces that were looked at until the sample was full: the cases, and the skips among `examined`. */
  examined: number;
  skipped: (Audit['skipped'][number] & { among: 'export' | 'examined' })[];
  notes: string[];
  /** The same for all shards of one audit. */
  fingerprint: string;
}

const NOWHERE = { file: '', line: 0 };

/** A golden set may write an empty retrieval as "" or N/A. In a log, only an empty list is sure to mean that. */
function listsNothing(row: Fields, fields: TraceFields): boolean {
  const isEmptyList = (value: unknown) => value === '[]' || (Array.isArray(value) && value.length === 0);
  const withoutLists = JSON.parse(JSON.stringify(row, (_, value) => (isEmptyList(value) ? undefined : value)));
  return caseFromRow(withoutLists, fields, NOWHERE).draft?.passages === undefined;
}

/** The golden loader's own messages can quote the row, so only the kind of fault is passed on. */
function readRow(row: Fields, mapped: TraceFields): Content | Skip {
  // What should have been retrieved is not what the model saw.
  const fields = { reference_passages: 'none', ...mapped };
  const { draft, problems } = caseFromRow(row, fields, NOWHERE);
  if (draft === undefined) {
    return problems.some((problem) => /no query/.test(problem)) ? unknownRecord(Object.keys(row)) : SKIPS.badRow;
  }
  const { query, history, vars, tags, passages, answers, error } = draft;
  const answer = answers.get(RECORDED) ?? (answers.size === 1 ? [...answers.values()][0] : undefined);
  if (error !== undefined) return SKIPS.failed;
  if (!answer?.trim()) return SKIPS.noAnswer;
  if (evidenceOf(draft).length === 0 && !(passages && listsNothing(row, fields))) return SKIPS.rowWithoutEvidence;
  return { query, answer, tags, passages: passages ?? [], ...(history && { history }), ...(vars && { vars }) };
}

function notesOn({ chosen }: Sample, attributes: readonly string[]): string[] {
  const remarks = chosen.flatMap(({ remark }) => remark ?? []);
  const absent = attributes.filter((name) => !chosen.some((each) => each.case.trace?.attributes?.[name] !== undefined));
  return [
    ...[...new Set(remarks)].map(
      (remark) => `${count(remarks.filter((each) => each === remark).length, 'sampled trace')} ${remark}`,
    ),
    ...(chosen.length > 0
      ? absent.map((name) => `No sampled trace has the attribute "${name}". Check its name in "group-by".`)
      : []),
  ];
}

function nothingToJudge(
  { paths }: AuditSourceOptions,
  { traces, skipped }: AuditSource,
  outsideWindow: number,
): InputError {
  const reasons = skipped.map(skipLine);
  if (outsideWindow > 0)
    reasons.push(
      `- outside the window (${outsideWindow}): Check "since" and "until". Times without a zone are read as UTC.`,
    );
  const what =
    traces > 0
      ? `none of its ${count(traces, 'trace')} can be judged`
      : `no traces${outsideWindow > 0 ? ' in the window' : ''}`;
  return new InputError(
    [`${listSome(paths, 3)}: ${what}.${reasons.length === 0 ? ' The export is empty.' : ''}`, ...reasons].join('\n'),
  );
}

export async function readAudit(
  options: AuditSourceOptions,
  { signal }: { signal?: AbortSignal } = {},
): Promise<AuditSource> {
  const { paths, cwd, shard, fields = {}, attributes = [], exclude = [] } = options;
  const { files, notes } = await findExports(paths, cwd, exclude);
  const scratches: string[] = [];
  const scratch = () => {
    const folder = mkdtempSync(join(tmpdir(), 'faithgate-'));
    scratches.push(folder);
    return folder;
  };
  try {
    const sources: Source[] = [];
    for (const file of files)
      sources.push(await openSource(file, () => options.stdin ?? process.stdin, scratch, signal));
    const source = new Export(sources, fields, signal);
    const size = options.sample === 'all' ? Infinity : options.sample;
    const window = { since: options.since?.getTime(), until: options.until?.getTime() };
    const sample = await takeSample(
      source,
      { size, shard, ...window },
      { fields, attributes, readRow: (row) => readRow(row, fields) },
    );
    const unread = (shard?.index ?? 1) === 1 ? source.unread.entries : [];
    const read: AuditSource = {
      cases: sample.chosen.map((each) => each.case),
      traces: sample.traces,
      examined: sample.examined,
      skipped: [
        ...sample.skipped.entries.map((entry) => ({ ...entry, among: 'examined' as const })),
        ...unread.map((entry) => ({ ...entry, among: 'export' as const })),
      ],
      notes: [...notes, ...notesOn(sample, attributes)],
      fingerprint: hash('sha256', JSON.stringify([sample.checksum, options.sample, fields, attributes])),
    };
    if (read.cases.length === 0 && (shard?.count ?? 1) === 1) throw nothingToJudge(options, read, sample.outsideWindow);
    return read;
  } finally {
    for (const folder of scratches) rmSync(folder, { recursive: true, force: true });
  }
}
