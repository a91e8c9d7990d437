import { expect, it } from 'vitest';
import { parseTime } from '../../src/text/time.js';

it.each([
  '2026-03-01T09:00Z',
  '2026-03-01 09:00:00.000000',
  '2026-3-1 9:00',
  '2026/03/01 10:00:00 +0100 CET',
  '2026-03-01T03:30-05:30',
  '2026-03-01 10:00+01',
  '2026-03-01T10:00:00+01:00[Europe/Paris]',
  '20260301T090000Z',
  '01.03.2026 09:00',
  '1 March 2026 09:00 UTC',
  '01/Mar/2026:09:00:00 +0000',
  'Mar 1, 2026, 9:00 AM',
  'Sun, 01 Mar 2026 09:00:00 GMT',
  'Sat Feb 28 2026 11:00:00 PM GMT-1000 (Hawaii Standard Time)',
])('reads %s', (written) => {
  expect(parseTime(written)).toBe(Date.UTC(2026, 2, 1, 9));
});

it.each(['03/01/2026', '2026-02-30', '2026-03-01 25:00', '2026-03-01 09:00 IST', '1 Maybe', '1 Foo 2026', '1.5'])(
  'finds no one time in %s',
  (written) => expect(parseTime(written)).toBeUndefined(),
);
