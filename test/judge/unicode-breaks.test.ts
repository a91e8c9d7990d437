import fc from 'fast-check';
import { expect, it } from 'vitest';
import { segmenterBreaks, unicodeBreaks } from '../../src/judge/unicode-breaks.js';

it("finds the segmenter's own breaks, on which users' caches depend", () => {
  const ascii = fc.string({ unit: 'grapheme-ascii', maxLength: 3 });
  const piece = fc.oneof(fc.constantFrom('. A', '!  The', '? I', ' ', 'word', 'U', '3', '")', '.'), ascii);
  const property = fc.property(fc.array(piece, { maxLength: 10 }), (pieces) => {
    expect(unicodeBreaks(pieces.join(''))).toEqual(segmenterBreaks(pieces.join('')));
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
