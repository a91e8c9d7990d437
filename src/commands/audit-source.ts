// From the paths of an audit to its cases.
import { hash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Mapper } from '../input/mapper/mapper.js';
import type { RecordFile } from '../input/records/read-records.js';
import type { Audit } from '../model/audit.js';
import type { Case } from '../model/case.js';
import { InputError } from '../text/input-error.js';
import type { Log } from '../text/log.js';
import type { Environment } from '../text/secrets.js';
import { count, listSome } from '../text/wording.js';
import { Export, unlessTooDeep } from '../traces/export.js';
import { findExports } from '../traces/find-exports.js';
import type { TraceFields } from '../traces/formats/logs.js';
import { openSource } from '../traces/open-export.js';
import { type TraceSample, takeSample } from '../traces/sample.js';
import { skipLine } from '../traces/skips.js';
import { askAboutTraces } from '../traces/unread.js';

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

export interface AuditSourceContext {
  signal?: AbortSignal;
  /** For a module that `fields` names. */
  env?: Environment;
  log?: Log;
  /** Keeps users' words out of an error, which may go to a public log. */
  withholdsText?: boolean | undefined;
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

const SHARED_CONFIG = 'If your config is for a golden set, give an audit its "fields" as a flag or an input.';

function notesOn({ chosen }: TraceSample, attributes: readonly string[]): string[] {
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

function whyNothingToJudge(
  { paths }: AuditSourceOptions,
  { traces, skipped }: AuditSource,
  outsideWindow: number,
): string[] {
  const reasons = skipped.map(skipLine);
  if (outsideWindow > 0)
    reasons.push(
      `- outside the window (${outsideWindow}): Check "since" and "until". Times without a zone are read as UTC.`,
    );
  const what =
    traces > 0
      ? `none of its ${count(traces, 'trace')} can be judged`
      : `no traces${outsideWindow > 0 ? ' in the window' : ''}`;
  return [`${listSome(paths, 3)}: ${what}.${reasons.length === 0 ? ' The export is empty.' : ''}`, ...reasons];
}

export async function readAudit(
  options: AuditSourceOptions,
  { signal, env = {}, log, withholdsText = true }: AuditSourceContext = {},
): Promise<AuditSource> {
  const { paths, cwd, shard, fields: { module, ...fields } = {}, attributes = [], exclude = [] } = options;
  const mapper = module === undefined ? undefined : new Mapper(module, { cwd, env, log });
  const { files, notes } = await findExports(paths, cwd, exclude);
  const scratches: string[] = [];
  const scratch = () => {
    const folder = mkdtempSync(join(tmpdir(), 'faithgate-'));
    scratches.push(folder);
    return folder;
  };
  try {
    await mapper?.start();
    const sources: RecordFile[] = [];
    for (const file of files)
      sources.push(await openSource(file, () => options.stdin ?? process.stdin, scratch, signal));
    const source = new Export(sources, fields, signal);
    const size = options.sample === 'all' ? Infinity : options.sample;
    const window = { since: options.since?.getTime(), until: options.until?.getTime() };
    const sample = await takeSample(source, { size, shard, ...window }, { fields, attributes, mapper });
    const unread = (shard?.index ?? 1) === 1 ? source.unread.entries : [];
    const read: AuditSource = {
      cases: sample.chosen.map((each) => each.case),
      traces: sample.traces,
      examined: sample.examined,
      skipped: [
        ...sample.skipped.entries.map((entry) => ({
          ...entry,
          among: 'examined' as const,
          traces: sample.listed.get(entry.reason) ?? [],
        })),
        ...unread.map((entry) => ({ ...entry, among: 'export' as const })),
      ],
      notes: [...notes, ...notesOn(sample, attributes)],
      fingerprint: hash('sha256', JSON.stringify([sample.checksum, options.sample, options.fields ?? {}, attributes])),
    };
    if (read.cases.length > 0 || (shard?.count ?? 1) > 1) return read;
    const isMappable = mapper === undefined && sample.unread.length > 0;
    const request = isMappable ? unlessTooDeep(() => askAboutTraces(sample.unread, fields, withholdsText)) : undefined;
    throw new InputError(
      [...whyNothingToJudge(options, read, sample.outsideWindow), ...(request ? [SHARED_CONFIG, request] : [])].join(
        '\n',
      ),
    );
  } finally {
    mapper?.close();
    for (const folder of scratches) rmSync(folder, { recursive: true, force: true });
  }
}
