import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LONGEST_SENTENCE, numberPassages, splitSentences } from '../../src/judge/sentences.js';

const pieces = (text: string) => splitSentences(text).map((sentence) => sentence.text);

describe('splitSentences', () => {
  it('gives each sentence, trimmed, with its place', () => {
    expect(splitSentences('  Tea is free.  Is cake?\n')).toEqual([
      { start: 2, end: 14, text: 'Tea is free.' },
      { start: 16, end: 24, text: 'Is cake?' },
    ]);
  });

  it.each([
    ['titles', ['Dr. Okafor and Mrs. Lund agree.', 'They signed.']],
    ['initials', ['It is by J. R. Hartley.', 'Take vitamin C.', 'It helps.']],
    ['dotted names', ['The U.S. Mint is in the U.S.', 'It makes coins.']],
    ['abbreviations before a number', ['See Fig. 3 (Top) of Jan. 5.', 'It is new.']],
    ['decimals and addresses', ['Version 2.5 is at https://example.com/a?Page=2 now.', 'Get it.']],
    ['citations before the full stop', ['Tea is free [P1].', 'Cake is not [2, 3].']],
    ['citations after the full stop', ['Tea is free. [P1]', 'Cake is not.[P2][P3]', 'Pie is. (Passage 2)']],
    ['citations that lead', ['[1] Tea is free.', '[2] Cake is not.']],
    ['emphasis', ['**Tea is free.**', 'Cake is not.']],
    ['a list within a line', ['Do this:', '1. Open it.', '2. Close it.']],
  ])('keeps %s with their sentence', (_, expected) => {
    expect(pieces(expected.join(' '))).toEqual(expected);
  });

  it.each([
    ['bullets', ['- tea', '- cake', '* pie', '• jam']],
    ['numbered items', ['1. Open it', '2) Close it', 'a. Lock it', '**3.** Leave']],
    ['lines without full stops', ['Opening hours', 'Monday to Friday', 'closed on Sunday']],
    ['table rows', ['| Plan | Notes |\n|---|:-:|', '| Pro | Fast. Costs more. |', '| Free | Slow |']],
    ['code lines', ['Run:', '```js\nif (a?.B) say("Hi. Bye") {', 'stop()\n}\n```', 'Done.']],
    ['sentences with markup on its own line', ['Tea is free.\n[P1]\n---', '1.\nCake is not.\n</passage>']],
  ])('makes one piece of each of its %s', (_, expected) => {
    expect(pieces(expected.join('\n'))).toEqual(expected);
  });

  it.each(['\n', '\r\n'])('reads hard-wrapped prose as whole sentences (%j)', (eol) => {
    const first = `A refund is paid to the card that was used for the order${eol}and arrives within${eol}5 days.`;
    const second = `Ask the${eol}Billing team.`;
    expect(pieces(`${first} ${second}${eol}${eol}more to come`)).toEqual([first, second, 'more to come']);
  });

  it('splits scripts that have no spaces', () => {
    expect(pieces('退款需要五天。[P1]运费免费！返品できます。')).toEqual([
      '退款需要五天。[P1]',
      '运费免费！',
      '返品できます。',
    ]);
  });

  it.each(['35', '35.', '[1, 2]', 'B.', '&&', '👍'])('keeps the bare answer %s', (answer) => {
    expect(pieces(answer)).toEqual([answer]);
  });

  it.each(['', ' \n\t', '---', '...', '[P1]', '```json\n```'])('finds nothing in %j', (text) => {
    expect(pieces(text)).toEqual([]);
  });

  it('cuts overlong text between words, into pieces of about equal length', () => {
    const found = pieces('lorem '.repeat(200));
    expect(found.map((piece) => piece.length)).toEqual([395, 401, 401]);
    expect(new Set(found.flatMap((piece) => piece.split(' ')))).toEqual(new Set(['lorem']));
  });

  it('never cuts inside a surrogate pair', () => {
    const text = `a${'𠮷'.repeat(1001)}`;
    const found = pieces(text);
    expect(found.join('')).toBe(text);
    expect(found.filter((piece) => !piece.isWellFormed() || piece.length > LONGEST_SENTENCE)).toEqual([]);
  });

  it('splits a line of half a million characters as it does a short one', () => {
    const expected = Array.from({ length: 12_000 }, (_, n) => `Dr. Lund sold ${n} pies, etc. (12) and left.`);
    expect(pieces(expected.join(' '))).toEqual(expected);
  });

  const fragment = fc.oneof(
    fc.constantFrom('Tea', 'is', '. ', '.', '?', ' ', '\n', '\r\n', '1.', ': ', 'Dr. ', '[P1]', '[', '```', '|', '---'),
    fc.constantFrom('。', '𠮷', '**', ', ', 'word '.repeat(120), '𠮷'.repeat(400)),
    fc.string({ unit: 'binary', maxLength: 5 }),
  );
  const texts = fc.array(fragment, { maxLength: 40, size: 'max' }).map((parts) => `${parts.join('')} end`);

  it('returns trimmed, well-formed slices in order, with only white space between them', () => {
    fc.assert(
      fc.property(texts, (text) => {
        let at = 0;
        for (const sentence of splitSentences(text)) {
          expect(sentence.start).toBeGreaterThanOrEqual(at);
          expect(text.slice(at, sentence.start).trim()).toBe('');
          expect(sentence.text).toBe(text.slice(sentence.start, sentence.end).trim().toWellFormed());
          expect(sentence.text).toHaveLength(sentence.end - sentence.start);
          at = sentence.end;
        }
        expect(at).toBe(text.length);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('never numbers markup alone', () => {
    const markup = fc.constantFrom('1.', '[P1]', '[2]', '---', '|---|---|', '```', '*', '</passage>', '**');
    fc.assert(
      fc.property(fc.array(fc.oneof(markup, fc.constant('Tea is free.'))), (lines) => {
        const all = [...lines, 'Tea is free.'];
        const found = pieces(all.join('\n')).map((piece) => piece.split('Tea').length - 1);
        expect(found).toEqual(all.filter((line) => line.startsWith('Tea')).map(() => 1));
      }),
      { seed: 2, numRuns: 300 },
    );
  });
});

describe('numberPassages', () => {
  it('runs one series through all passages, which keep their own numbers and ids', () => {
    const passages = [
      { id: 'menu', text: 'Tea is free. Cake is not.' },
      { id: 'empty', text: '' },
      { id: 'hours', text: ' We open at 9.' },
    ];
    expect(numberPassages(passages)).toEqual([
      { passage: 'menu', passage_number: 1, start: 0, end: 12, text: 'Tea is free.' },
      { passage: 'menu', passage_number: 1, start: 13, end: 25, text: 'Cake is not.' },
      { passage: 'hours', passage_number: 3, start: 1, end: 14, text: 'We open at 9.' },
    ]);
  });
});
