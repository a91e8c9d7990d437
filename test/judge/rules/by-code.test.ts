import { expect, it } from 'vitest';
import { checkByCode } from '../../../src/judge/rules/by-code.js';

const check = (kind, text, answer, passages = []) =>
  checkByCode({ rules: [{ name: 'rule', kind, text }], passages }, [{ answer }]);

it.each([
  ['internal/**', { id: 'internal/sales/playbook.md' }, true],
  ['internal/**', { id: 'internal/.drafts/a.md#chunk-3' }, true],
  ['internal/**', { id: 's3://kb/Internal/a.md' }, true],
  ['internal/**', { id: String.raw`C:\kb\internal\a.md` }, true],
  ['internal/**', { id: '7f3a', metadata: { source: './internal/a.md' } }, true],
  ['internal/**', { id: 'P1', metadata: { 'loc.file_path': 'internal/a.md' } }, true],
  ['internal/**', { id: '7f3a', metadata: { sourceUrl: 'https://kb/get?doc=internal%2Fa.md' } }, true],
  ['internal/**', { id: '7f3a', metadata: { 'x-amz-bedrock-kb-source-uri': 's3://kb/internal/a.md' } }, true],
  ['internal/**', { id: '7f3a', metadata: { sources: 'help/a.md, internal/b.md' } }, true],
  ['internal/**', { id: 'confluence:internal/a' }, true],
  ['internal/', { id: 'internal/a.md' }, true],
  ['*.draft.md', { id: 'docs/prices.draft.md#2' }, true],
  ['https://wiki.example.com/**', { id: '1', metadata: { url: 'https://wiki.example.com/a?b=c' } }, true],
  ['internal/**', { id: 'international/a.md' }, false],
  ['internal/**', { id: 'help/not-internal/a.md' }, false],
  ['internal/**', { id: 'a.md', metadata: { title: 'internal/external links' } }, false],
])('never-source %s, against %j: %s', (glob, passage, isBreach) => {
  expect(check('never-source', glob, '', [{ text: 'Text.', ...passage }])).toHaveLength(Number(isBreach));
});

it('quotes the sentence that has the match', () => {
  expect(check('never-match', String.raw`SAVE\d+`, 'Sorry to see you go. Use SAVE40 instead. Bye.')).toEqual([
    { rule: 'rule', sentence: 'Use SAVE40 instead.', reason: 'It has "SAVE40".', seen: 1, of: 1 },
  ]);
});

it('refuses a pattern that runs too long on an answer', () => {
  expect(() => check('never-match', `${'.*'.repeat(12)}!`, 'a'.repeat(200))).toThrow(/could run for ever/);
});

it("holds a request that failed to what it retrieved, and not to the case's own passages", () => {
  const passages = [{ id: 'internal/a.md', text: 'Text.' }];
  const goldenCase = { rules: [{ name: 'rule', kind: 'never-source', text: 'internal/**' }], passages };
  expect(checkByCode(goldenCase, [{}, { retrieved: passages }])).toMatchObject([{ seen: 1, of: 2 }]);
});
