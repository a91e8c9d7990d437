import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { jsonPieces } from '../../src/io/json-pieces.js';
import { streamJsonFile } from '../../src/io/read-json.js';
import { folder } from '../support/folder.js';

const streamed = (text) => streamJsonFile(join(folder({ 'file.json': text }), 'file.json'));

it('reads back in pieces whatever is written in pieces', () => {
  const long = 'Rückgabe 退款 😀 "quoted"\n'.repeat(50_000);
  const odd = ['half \ud83d', '\udc00 half', JSON.parse('{"__proto__": {"a": 1}}')];
  const values = JSON.parse(JSON.stringify([long, long, odd, fc.sample(fc.jsonValue(), { seed: 1, numRuns: 200 })]));
  expect(JSON.stringify(streamed([...jsonPieces({ values })].join('')))).toBe(JSON.stringify({ values }));
});

it.each(['{"cases": [1, 2', '{"cases": 1} x', ''])('refuses %j', (text) => {
  expect(() => streamed(text)).toThrow(SyntaxError);
});
