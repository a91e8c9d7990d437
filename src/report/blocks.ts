// What a report is described in. All text here is plain, and may be a user's: each rendering escapes it and lays it out.
import type { Report, Status } from '../model/report.js';

/** The first column names the row. */
export interface Table {
  title: string;
  header: string[];
  rows: string[][];
  /** Where each row's name leads. */
  links?: (string | undefined)[];
  footnote?: string;
}

/** Words of a passage or of the case, with what introduces them: `pricing.md says`. */
export interface Quotation {
  lead: string;
  text: string;
}

/** One thing to say about an answer. */
export interface Point {
  /** What it is about: a fault's kind, or another code. */
  code: string;
  /** Such as "Wrong fact". */
  label?: string;
  text?: string;
  /** How often it was seen, and what changed. */
  tally?: string;
  /** What the base said, and what is said now. */
  diff?: { before?: string; now?: string };
  reason?: string;
  quotations?: Quotation[];
}

/** One answer, with all that is said about it. */
export interface Card {
  question: string;
  /** The case's or the trace's id, its place in a file, and its address on the web. */
  id: string;
  place?: string;
  url?: string;
  /** Short phrases: the variant, the score, the badges. */
  facts: string[];
  points: Point[];
  /** Flaws that no limit counts by default. */
  minor: Point[];
}

export interface ErrorGroup {
  message: string;
  ids: string[];
}

/** A pass with a caution never looks like a plain one. */
export type Tone = Status | 'cautioned';

export interface VariantLabel {
  description: string;
  /** Such as "failed" or "not gated". */
  outcome: string;
  tone?: Tone;
}

/** An entry for the config's `accept`, with any comment that goes above it. */
export interface AcceptEntry {
  id: string;
  comment?: string;
  acceptances: { claim: string; reason: string }[];
}

export interface BlockTypes {
  verdict: { tone: Tone; title: string; why: string; more: string[]; gate?: string };
  warnings: { warnings: string[] };
  remarks: { remarks: string[] };
  errors: { groups: ErrorGroup[] };
  /** The first `open` cards are in plain view, and `rest` names the others. */
  cards: { title: string; cards: Card[]; open: number; rest: string; remarks?: string[] };
  /** A row a variant, in as many tables as it takes to fit a narrow page. */
  variants: { tables: Table[]; labels: VariantLabel[] };
  table: { table: Table; mostRows?: number };
  trend: { report: Report };
  /** `isInConfig`: whether the config has an `accept` key already. */
  accept: { summary: string; entries: AcceptEntry[]; isInConfig: boolean };
  details: { summary: string; blocks: Block[] };
  footer: { facts: string[]; commit?: string; runUrl?: string; caveat?: string };
}

export type Block<Type extends keyof BlockTypes = keyof BlockTypes> = {
  [Each in Type]: { type: Each } & BlockTypes[Each];
}[Type];

/** A rendering: a function for each type of block, so that the compiler asks for a new one. */
export type Layouts<Context> = { [Type in keyof BlockTypes]: (block: Block<Type>, context: Context) => string[] };

export const layOut = <Type extends keyof BlockTypes, Context>(
  layouts: Layouts<Context>,
  block: Block<Type>,
  context: Context,
): string[] => layouts[block.type](block, context);
