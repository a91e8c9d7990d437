import { expect, it } from 'vitest';
import { resolveSettings } from '../../src/settings/resolve.js';
import { parseMoment } from '../../src/settings/topics/audit.js';
import { folder } from '../support/folder.js';

const NOW = Date.parse('2026-03-10T06:30Z');
const resolved = (values, files = {}) => resolveSettings({ source: 'flag', values, where: String }, folder(files), {});

it.each([
  ['24h', '2026-03-09T06:30'],
  ['7d', '2026-03-03T06:30'],
  ['90m', '2026-03-10T05:00'],
  ['1 week ago', '2026-03-03T06:30'],
  ['yesterday', '2026-03-09T00:00'],
  ['Today', '2026-03-10T00:00'],
  ['2026-03-01', '2026-03-01T00:00'],
  ['2026-03-01 09:15', '2026-03-01T09:15'],
  ['2026-03-01T09:15:00.000Z', '2026-03-01T09:15'],
  ['2026-03-01T09:15:00+0200', '2026-03-01T07:15'],
])('reads the time %s', (written, time) => {
  expect(parseMoment(written, NOW)).toBe(Date.parse(`${time}Z`));
});

it.each([
  [{ since: '2026-02-30' }, /since is "2026-02-30", but must be a date/],
  [{ since: '03/01/2026' }, /must be a date/],
  [{ since: '1M' }, /must be a date/],
  [{ until: '2026-03-01T25:00' }, /must be a date/],
  [{ sample: '0' }, /whole number above 0, or all/],
  [{ sample: '10%' }, /whole number above 0, or all/],
  [{ 'trace-url': 'https://t.example/trace' }, /must be a URL that has \{trace_id\}/],
  [{ 'trace-url': 'https://{trace_id}.example/' }, /after its host/],
  [{ 'trace-url': 'javascript:alert({trace_id})' }, /must be a URL/],
  [{ 'trace-url': 'https://t.example/{trace_di}' }, /Did you mean "trace_id"/],
])('refuses %j', async (values, message) => {
  await expect(resolved(values)).rejects.toThrow(message);
});

it('takes an unquoted date, all and off from a config in a folder', async () => {
  const settings = await resolved({}, { 'golden/faithgate.yml': 'since: 2026-03-01\nsample: all\ntrend: off\n' });
  expect(settings).toMatchObject({ since: '2026-03-01', sample: 'all', trend: 'off' });
});

it('does not let a config turn the gate into an audit, or show text', async () => {
  await expect(resolved({}, { 'faithgate.yml': 'audit: traces\nshow-text: true\n' })).rejects.toThrow(
    /audit cannot be set here[\s\S]*show-text cannot be set here/,
  );
});
