import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseCell } from '../../src/input/literal.js';

const RUNS = { seed: 20_240_229, numRuns: 1000 };
const awkward = fc.constantFrom(...`'"\\[](){},|: \n\t\r\u00a0\u2028\u{e0001}xun1.`);
const text = fc.string({ unit: fc.oneof(awkward, fc.string({ unit: 'binary', minLength: 1, maxLength: 1 })) });

/** Python's repr of a str. */
function repr(value) {
  const quote = value.includes("'") && !value.includes('"') ? '"' : "'";
  const named = { '\\': '\\\\', '\n': '\\n', '\r': '\\r', '\t': '\\t', [quote]: `\\${quote}` };
  const escaped = [...value].map((character) => {
    if (named[character]) return named[character];
    if (character === ' ' || !/[\p{C}\p{Z}]/u.test(character)) return character;
    const point = character.codePointAt(0);
    const [letter, digits] = point < 0x100 ? ['x', 2] : point < 0x10000 ? ['u', 4] : ['U', 8];
    return `\\${letter}${point.toString(16).padStart(digits, '0')}`;
  });
  return quote + escaped.join('') + quote;
}

describe('a list in a cell', () => {
  it.each([
    ['JSON', (items) => JSON.stringify(items)],
    ['Python', (items) => `[${items.map(repr).join(', ')}]`],
    ['NumPy', (items) => `[${items.map(repr).join('\n ')}]`],
    ["NumPy's repr", (items) => `array([${items.map(repr).join(',\n       ')}], dtype=object)`],
  ])('gives back any items that %s wrote', (_, write) => {
    fc.assert(
      fc.property(fc.array(text), (items) => {
        expect(parseCell(write(items))).toEqual({ kind: 'parsed', value: items });
      }),
      RUNS,
    );
  });

  it('is broken wherever it is cut short', () => {
    fc.assert(
      fc.property(fc.array(text, { minLength: 1 }), fc.nat(), (items, cut) => {
        const whole = `[${items.map(repr).join(', ')}]`;
        expect(parseCell(whole.slice(0, 2 + (cut % (whole.length - 2))))).toEqual({ kind: 'broken' });
      }),
      RUNS,
    );
  });

  it('is never seen in text that starts with a citation', () => {
    fc.assert(
      fc.property(text, (rest) => {
        expect(parseCell(`[1] See${rest}`)).toEqual({ kind: 'text' });
      }),
      RUNS,
    );
  });

  it('is unescaped', () => {
    expect(parseCell(String.raw`['a\'b\n\xa0', "it's"]`)).toEqual({ kind: 'parsed', value: ["a'b\n\u00a0", "it's"] });
  });

  it.each([`['a' 'b' ... 'y' 'z']`, `['it's', 'b']`])('is broken when it reads %s', (cell) => {
    expect(parseCell(cell)).toEqual({ kind: 'broken' });
  });

  it('is text when nested without end', () => {
    expect(parseCell('['.repeat(100_000))).toEqual({ kind: 'text' });
  });
});
