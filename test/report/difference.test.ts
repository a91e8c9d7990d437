import { describe, expect, it } from 'vitest';
import { editsBetween } from '../../src/report/html/page/case/difference.js';

function marked(before, now) {
  const edits = editsBetween(before, now);
  const words = (text, stretches) => stretches.map(({ start, end }) => text.slice(start, end));
  return edits && [words(before, edits.removed), words(now, edits.added)];
}

describe('the word diff', () => {
  const rest = 'They go to the card that you paid with, and we write to you when the money is on its way.';

  it('marks the words of a revision', () => {
    expect(marked('Refunds take 5 days.', 'Refunds take 9 days.')).toEqual([['5'], ['9']]);
  });

  it('marks what was cut from an answer, or added to it', () => {
    expect(marked(`Refunds take 5 days. ${rest}`, 'Refunds take 5 days.')).toEqual([[rest], []]);
    expect(marked('Refunds take 5 days.', `Refunds take 5 days. ${rest}`)).toEqual([[], [rest]]);
  });

  it('marks nothing in a rewritten answer that shares scattered words with the old one', () => {
    expect(marked(`Refunds take 5 days. ${rest}`, 'Refunds go to the card in 5 days, and we write.')).toBeUndefined();
    expect(marked(`Refunds take 5 days. ${rest}`, 'Refunds go with the money.')).toBeUndefined();
  });
});
