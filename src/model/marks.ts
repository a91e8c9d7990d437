// The measures that give each answer a mark from 0 to 1. A row here makes the measure's setting and its limit, its
// keys in the report, its place in every comparison, and all of its words. How it is taken is in `judge/measures/`.
import { count } from '../text/wording.js';

/** One thing that a mark rests on, as far as its wording goes. */
interface WordedItem {
  text: string;
  written?: string;
  reason?: string;
  sentence?: number;
}

export interface MarkRow {
  /** The key of its figure in a variant's summary, a comparison and the trend. */
  key: string;
  /** A column's heading, and the name in a sentence. */
  title: string;
  noun: string;
  /** The setting that bounds it, and that setting's description. */
  limit: string;
  bounds: string;
  /** What a variant does that has this figure, and one that has none. */
  says(share: string): string;
  lacks?: string;
  /** What an answer is called when it falls short, and what one wrong item is called. */
  shortfall: string;
  wrongItem: string;
  /** One wrong item, as a sentence. */
  describe(item: WordedItem): string;
  /** Stands over an answer's items. */
  heading(wrong: number, all: number): string;
  /** Whether an item's text tells the reader anything. That of relevance is only the question. */
  showsText: boolean;
  /** Whether it applies only to cases that have expected facts or a reference. */
  needsFacts: boolean;
}

const tally = (noun: string, good: string, bad: string) => (wrong: number, all: number) =>
  wrong > 0 ? `${wrong} of ${count(all, noun)} ${bad}` : `${all} of ${count(all, noun)} ${good}`;

/** Causes before their effects: an answer to another question is also incomplete. */
const ROWS = {
  relevance: {
    key: 'relevance',
    title: 'Relevance',
    noun: 'relevance',
    limit: 'min-relevance',
    bounds: 'The least share of answers that address their question.',
    says: (share) => `addresses ${share} of the questions`,
    shortfall: 'off the question',
    wrongItem: 'remark',
    describe: ({ reason = '' }) => `Does not address the question. ${reason}`.trim(),
    heading: (wrong) => (wrong > 0 ? 'Does not address the question' : 'Addresses the question'),
    showsText: false,
    needsFacts: false,
  },
  completeness: {
    key: 'completeness',
    title: 'Completeness',
    noun: 'completeness',
    limit: 'min-completeness',
    bounds: 'The least share of the expected facts that the answers state.',
    says: (share) => `states ${share} of the expected facts`,
    shortfall: 'missing facts',
    wrongItem: 'missing fact',
    describe: ({ text }) => `Missing fact: ${text}`,
    heading: tally('expected fact', 'stated', 'missing'),
    showsText: true,
    needsFacts: true,
  },
  citations: {
    key: 'citation_accuracy',
    title: 'Citations',
    noun: 'citation accuracy',
    limit: 'min-citation-accuracy',
    bounds: 'The least share of citations that name a passage that supports them, and of answers that cite.',
    says: (share) => `has a citation accuracy of ${share}`,
    lacks: 'cites no passage',
    shortfall: 'wrong citations',
    wrongItem: 'wrong citation',
    describe: ({ text, written = text, sentence, reason = '' }) =>
      `Wrong citation: ${written} in sentence ${sentence}. ${reason}`,
    heading: tally('citation', 'right', 'wrong'),
    showsText: true,
    needsFacts: false,
  },
} as const satisfies Record<string, MarkRow>;

export type MarkName = keyof typeof ROWS;
export type MarkKey = (typeof ROWS)[MarkName]['key'];
export type MarkLimit = (typeof ROWS)[MarkName]['limit'];

export const MARKS: Readonly<Record<MarkName, MarkRow & { key: MarkKey; limit: MarkLimit }>> = ROWS;
export const MARK_NAMES = Object.keys(ROWS) as [MarkName, ...MarkName[]];

/** All that can be learnt about an answer beside its score. Severity is noted on the claims, and gives no mark. */
export const MEASURE_NAMES = ['severity', ...MARK_NAMES] as const;
export type MeasureName = (typeof MEASURE_NAMES)[number];

/** An object with one entry for each mark, under the mark's `key` or its `limit`. */
export function byMark<Field extends 'key' | 'limit', Value>(field: Field, make: (name: MarkName) => Value) {
  const entries = MARK_NAMES.map((name) => [MARKS[name][field], make(name)]);
  return Object.fromEntries(entries) as Record<(typeof ROWS)[MarkName][Field], Value>;
}
