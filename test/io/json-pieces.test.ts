import fc from 'fast-check';
import { expect, it } from 'vitest';
import { jsonPieces } from '../../src/io/json-pieces.js';

it('joins to the same value as JSON.stringify gives, for short lists and long ones', () => {
  fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 3 }), (item) => {
      const value = { item, absent: undefined, short: [item, undefined], long: [...Array(150).fill(item), undefined] };
      expect(JSON.stringify(JSON.parse([...jsonPieces(value)].join('')))).toBe(JSON.stringify(value));
    }),
    { seed: 1, numRuns: 50 },
  );
});
