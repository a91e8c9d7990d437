import fc from 'fast-check';
import { expect, it } from 'vitest';
import { logSafe } from '../../src/text/log.js';
import { redactor, secretsIn } from '../../src/text/secrets.js';
import { formatScore, formatShare } from '../../src/text/wording.js';

it('shows a score on its own side of the limit', () => {
  const share = (steps) => fc.integer({ min: 0, max: steps }).map((step) => step / steps);
  const near = fc.tuple(share(1000), fc.integer({ min: -600, max: 600 }));
  fc.assert(
    fc.property(near, ([limit, offset]) => {
      expect(Math.sign(Number(formatScore(limit + offset / 1e5, limit)) - limit)).toBe(Math.sign(offset));
    }),
    { seed: 1 },
  );
});

it('never rounds a rate to none or to all', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map((rate) => formatShare(rate))).toEqual(['0%', '0.1%', '50%', '99.9%', '100%']);
});

it('leaves no runner command or escape sequence in a log line', () => {
  const pieces = fc.array(
    fc.constantFrom(':', '::', '#', '##', '[', ' ', '\t', '\u00a0', '\r', '\n', '\u0085', '\x1b', 'error'),
    { maxLength: 12 },
  );
  fc.assert(
    fc.property(pieces, (parts) => {
      const safe = logSafe(parts.join(''));
      expect(safe).not.toMatch(/^\s*::|##\[|\r/m);
      expect(safe).not.toContain('\x1b');
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it('hides the values of secret-looking variables, however they are encoded', () => {
  const redact = redactor(secretsIn({ VENDOR_API_KEY: 'abc/def"123', USE_TOKEN: 'true', HOME: '/home/someone' }));
  expect(redact('abc/def"123 abc%2Fdef%22123 abc/def\\"123 true /home/someone')).toBe('*** *** *** true /home/someone');
});

it('knows secrets by the usual names, and passwords in URLs', () => {
  const env = {
    PGPASSWORD: 'password-1',
    SECRET_KEY_BASE: 'password-2',
    GH_PAT: 'password-3',
    DATABASE_URL: 'postgres://app:password-4@db/x',
    DB_PWD: 'password-5',
    AZURE_OPENAI_KEY1: 'password-6',
    PWD: '/home/someone',
    PATH: '/usr/local/bin',
    MAX_TOKENS: '100000000',
  };
  expect(secretsIn(env)).toEqual([1, 2, 3, 4, 5, 6].map((number) => `password-${number}`));
});
