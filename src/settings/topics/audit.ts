import * as z from 'zod';
import { text, texts } from '../../model/values.js';
import { didYouMean } from '../../text/nearest.js';
import { parseTime } from '../../text/time.js';
import { setting, toggle } from '../setting.js';

const DAY_MS = 86_400_000;
const UNIT_MS: Readonly<Record<string, number>> = { m: 60_000, h: 3_600_000, d: DAY_MS, w: 7 * DAY_MS };
const SPAN = /^(\d{1,5}(?:\.\d+)?) ?(m|mins?|minutes?|h|hours?|d|days?|w|weeks?)(?: ago)?$/;

/** The time that `since` or `until` names, in milliseconds; NaN if it names none. Without a zone, it is in UTC. */
export function parseMoment(written: string, now: number): number {
  const today = now - (now % DAY_MS);
  const word = ['now', 'today', 'yesterday'].indexOf(written.toLowerCase());
  if (word >= 0) return [now, today, today - DAY_MS][word] as number;

  const [, amount, unit = ''] = SPAN.exec(written) ?? [];
  if (amount) return Math.round(now - Number(amount) * (UNIT_MS[unit.charAt(0)] as number));

  return parseTime(written) ?? Number.NaN;
}

/** Whether the time that `since` or `until` names moves with every second. */
export const isMoving = (written: string): boolean => parseMoment(written, 0) !== parseMoment(written, 1000);

const MOMENT =
  'must be a date (2026-03-01), a time (2026-03-01T09:00Z), a span back from now (24h, 7d), today or yesterday';
const moment = z.string(MOMENT).refine((written) => !Number.isNaN(parseMoment(written, 0)), MOMENT);

const SAMPLE = 'must be a whole number above 0, or all';
const sample = z.union([z.int(SAMPLE).min(1, SAMPLE), z.literal('all', SAMPLE)], SAMPLE);

/** `{{trace_id}}`, as in a prompt, or `{trace_id}`, as most tools' docs write it. */
const URL_PLACEHOLDER = /\{\{\s*([\w.-]+)\s*\}\}|\{([\w.-]+)\}/g;
const URL_NAMES = ['trace_id', 'span_id', 'time'] as const;
type UrlName = (typeof URL_NAMES)[number];

/** What a placeholder stands for, whether it is spelt `trace_id`, `traceId` or `id`. */
function urlValueNamed(written: string): UrlName | undefined {
  const plain = (name: string) => name.toLowerCase().replace(/[_.-]/g, '');
  return written === 'id' ? 'trace_id' : URL_NAMES.find((name) => plain(name) === plain(written));
}

/** A trace's link; none when the trace lacks a value that the template needs. */
export function fillTraceUrl(template: string, values: Record<UrlName, string | null | undefined>): string | undefined {
  let isWhole = true;
  const url = template.replace(URL_PLACEHOLDER, (_, double?: string, single?: string) => {
    const value = values[urlValueNamed(double ?? single ?? '') ?? 'trace_id'];
    isWhole &&= Boolean(value);
    return encodeURIComponent(value?.toWellFormed() ?? '');
  });
  // These would end a link in Markdown or in a terminal.
  const encoded = url.replace(/[()'<>]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
  return isWhole ? encoded : undefined;
}

function templateProblem(template: string): string | undefined {
  const names = [...template.matchAll(URL_PLACEHOLDER)].map(([, double, single]) => double ?? single ?? '');
  const unknown = names.find((name) => !urlValueNamed(name));
  if (unknown) return `cannot fill in {${unknown}} (known: ${URL_NAMES.join(', ')}).${didYouMean(unknown, URL_NAMES)}`;
  // With a placeholder in the host, a trace's id would choose where the link leads.
  const isUrl = /^https?:\/\/[^\s/?#{}]+[/?#]\S*$/i.test(template.replace(URL_PLACEHOLDER, '{}'));
  return isUrl && names.length > 0
    ? undefined
    : 'must be a URL that has {trace_id} after its host, such as https://traces.example.com/trace/{trace_id}';
}

const template = text.refine((written) => templateProblem(written) === undefined, {
  error: ({ input }) => templateProblem(String(input)),
});

/** Which production traces are judged, and how the result is shown. */
export const auditSettings = {
  audit: setting(
    'list',
    texts.default([]),
    'Trace exports (files, folders or globs) to audit, instead of the golden set.',
    {
      sources: ['input', 'library'],
      instead: 'Here it would replace the gate on the golden set. Use "faithgate audit PATHS", or the input.',
    },
  ),
  sample: setting('number', sample.default(200), 'How many traces an audit judges, or all.'),
  since: setting(
    'text',
    moment.optional(),
    'Audit the traces from this time on: a date or time in UTC, a span back from now such as 24h or 7d, today or yesterday.',
  ),
  until: setting('text', moment.optional(), 'Audit the traces before this time, written as since is.'),
  'group-by': setting(
    'list',
    texts.default([]),
    'Trace attributes to break an audit down by, beside the model and the day.',
  ),
  'trace-url': setting(
    'text',
    template.optional(),
    'Links each audited answer to its trace, as in https://traces.example.com/trace/{trace_id}.',
  ),
  'show-text': toggle(
    false,
    "Let an audit show users' questions, answers and passages in a CI job's log, summary and comment.",
    { sources: ['input', 'flag'], instead: "Set the action's input, or pass --show-text." },
  ),
};

export const trendSettings = {
  trend: setting(
    'text',
    text.optional(),
    'The JSON Lines file to which each complete run adds its figures; auto, to keep it in the Actions cache; or off.',
    { fallback: 'auto in the action, else off', isPath: true },
  ),
};
