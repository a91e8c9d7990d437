// A card's points as lines of plain text, for the terminal, JUnit and annotations.
import { excerpt } from '../text/wording.js';
import type { Point } from './blocks.js';

const LONGEST_TEXT = 340;

export interface PlainLine {
  role: 'point' | 'removed' | 'added' | 'detail';
  text: string;
}

/** A sentence that is the same on both sides is shown once, with no sign. */
export function diffLines({ before, now }: Point['diff'] = {}): { sign: '-' | '+' | ' '; sentence: string }[] {
  const line = (sign: '-' | '+' | ' ', sentence: string | undefined) =>
    sentence === undefined ? [] : [{ sign, sentence: excerpt(sentence, LONGEST_TEXT) || '(nothing)' }];
  return before === now ? line(' ', now) : [...line('-', before), ...line('+', now)];
}

const ROLES = { '-': 'removed', '+': 'added', ' ': 'detail' } as const;

export function plainLines({ label, text, tally, diff, reason, quotations = [] }: Point): PlainLine[] {
  const short = (words: string) => excerpt(words, LONGEST_TEXT);
  const lead = [label, text && short(text)].filter(Boolean).join(': ');
  const why = [
    ...quotations.map((each) => `${short(each.lead)}: “${short(each.text)}”`),
    ...(reason ? [short(reason)] : []),
  ];
  return [
    { role: 'point', text: tally ? `${lead} (${tally})` : lead },
    ...diffLines(diff).map(({ sign, sentence }) => ({ role: ROLES[sign], text: `  ${sign} ${sentence}` })),
    ...why.map((line): PlainLine => ({ role: 'detail', text: `  ${line}` })),
  ];
}

export const plainText = (points: readonly Point[]): string[] => points.flatMap(plainLines).map(({ text }) => text);
