import type { Passage } from '../model/case.js';
import type { Evidence } from '../model/claim.js';
import { blocksOf, FENCE_LINE } from './blocks.js';
import { oncePerText } from './by-text.js';
import { type Field, fieldsOf, withLineBreaks } from './records.js';
import { unicodeBreaks } from './unicode-breaks.js';

export interface Sentence {
  start: number;
  end: number;
  text: string;
}

type TextRange = [start: number, end: number];

/** Longer pieces are cut. Markup that is joined on afterwards may add to this. */
export const LONGEST_SENTENCE = 500;
const LONGEST_WHOLE_VALUE = 100;

const SOURCE_NAME = '(?:P|S|(?:[Pp]assage|[Ss]ource|[Dd]oc(?:ument)?)s?[ :#_]{0,2})';
const MORE_SOURCES = String.raw`(?:(?:[,;&–-]|,? and| &) ?${SOURCE_NAME}?\d{1,3}){0,20}`;
const NAMED_CITATION = String.raw`[[(]${SOURCE_NAME}\d{1,3}${MORE_SOURCES}[\])]`;
/** `[P1]`, `[2, 3]`, `[^1]`, `(Passage 2)`. */
export const CITATION = new RegExp(String.raw`${NAMED_CITATION}|[[【]\^?\d{1,3}${MORE_SOURCES}[\]】]`, 'g');
export const FENCE = /(?:`{3,}|~{3,})(?:[\w+#-]{1,20}(?=[^\S\n]*(?:\n|$)))?/g;
export const TAG = /<\/?[a-z][a-z0-9]{0,15} ?\/?>/g;

const LIST_MARKER = /^[\s#>*_-]*(?:\(?(?:\d{1,3}(?:\.\d{1,2})*|[a-z]|[ivx]{2,4})[.)]|Step \d{1,2}[.:])[*_]*$/;
const LAYOUT_ONLY = new RegExp(String.raw`^(?:${NAMED_CITATION}|[\s*_=|:.,#>~•…\x60-])*$`);
const TRAILING_CITATIONS = new RegExp(`(?:[ ]?(?:${CITATION.source})(?![(:])){1,20}[.]?`, 'y');
const LEADING_CITATION = new RegExp(`^(?:${CITATION.source})`);
const INNER_TERMINATOR = /\p{Sentence_Terminal}./su;

const NEVER_FINAL = /(?:^|[\s(])(?:Mrs?|Ms|Dr|Prof|Rev|Gen|Sen|Gov|Capt|Lt|Mt|Mme|vs?|cf|e\.g|i\.e|z\. ?B|bzw)\.\s+$/;
const BEFORE_NUMBER =
  /\b(?:nos?|nr|figs?|vol|pp?|art|sec|ch|approx|ca|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\.\s+$/i;
const MAYBE_FINAL = /(?:^|[\s(])(?:(?:\p{Lu}\.){1,4}|(?:St|Jr|Sr|Inc|Ltd|Co|Corp|Ph\.D)\.)\s+$/u;
const OPENER =
  /^(?:The|This|That|These|Those|There|They|It|Its|He|She|We|You|Your|Our|An?|I|In|If|For|However|But)[\s,']/;

/** Cuts text into trimmed pieces, in order. Only a text that is nothing but layout, such as `---`, has none. */
export function splitSentences(text: string): Sentence[] {
  const pieces: TextRange[] = [];
  for (const { start, end, prose } of blocksOf(text)) {
    let from = start;
    for (const cut of prose ? sentenceStarts(text.slice(start, end)) : []) {
      cutByLength(text, from, start + cut, pieces);
      from = start + cut;
    }
    cutByLength(text, from, end, pieces);
  }
  return joinMarkup(text, pieces).map(([start, end]) => ({ start, end, text: text.slice(start, end) }));
}

/** What can be cited of a passage: a sentence, or the value of a field. */
export interface Piece extends Sentence {
  field?: Pick<Field, 'path' | 'key' | 'items'>;
}

export const piecesOf = oncePerText((text): Piece[] => {
  const piecesOfField = (field: Field) =>
    splitValue(text.slice(field.start, field.end)).map((piece) => {
      return { start: field.start + piece.start, end: field.start + piece.end, text: piece.text, field };
    });
  return fieldsOf(text)?.flatMap(piecesOfField) ?? splitSentences(text);
});

/** Metadata stands outside the passage's text, so it has no offsets. */
export const piecesOfMetadata = ({ metadata = {} }: Pick<Passage, 'metadata'>): Piece[] =>
  Object.entries(metadata).flatMap(([key, value]) =>
    splitValue(value).map(({ text }) => ({ start: 0, end: 0, text, field: { path: key, key, items: [] } })),
  );

/** A short value stays whole, whatever it holds. A long one is prose. */
function splitValue(value: string): Sentence[] {
  if (value.length <= LONGEST_WHOLE_VALUE) return value.trim() ? [{ start: 0, end: value.length, text: value }] : [];
  return splitSentences(withLineBreaks(value)).map(({ start, end }) => ({ start, end, text: value.slice(start, end) }));
}

/** One series through all passages, each with its metadata first: sentence n is element n - 1. */
export const numberPassages = (passages: readonly Passage[]): Evidence[] =>
  passages.flatMap((passage, index) =>
    [...piecesOfMetadata(passage), ...piecesOf(passage.text)].map((piece) => toEvidence(piece, passage.id, index + 1)),
  );

export function toEvidence({ start, end, text, field }: Piece, passage: string, passage_number: number): Evidence {
  return { passage, passage_number, start, end, text, ...(field && { field: field.path }) };
}

/** Cuts up a sentence that joined markup has made far longer than any other, such as a column of list numbers. */
export function withinLength<Whole extends Sentence>(sentence: Whole): Whole[] {
  const { start, text } = sentence;
  if (text.length <= 2 * LONGEST_SENTENCE) return [sentence];
  const spans: TextRange[] = [];
  cutByLength(text, 0, text.length, spans);
  return spans.map(([from, to]) => ({ ...sentence, start: start + from, end: start + to, text: text.slice(from, to) }));
}

/** Where the block's second and later sentences start. */
function sentenceStarts(block: string): number[] {
  if (!INNER_TERMINATOR.test(block)) return [];
  const flat = block.replace(/[\r\n]/g, ' ');
  const citationsLead = LEADING_CITATION.test(flat);
  const starts: number[] = [];
  for (const found of unicodeBreaks(flat)) {
    const start = settle(flat, found, citationsLead);
    if (start !== undefined && start > (starts.at(-1) ?? 0) && start < flat.length) starts.push(start);
  }
  return starts;
}

/** Moves a break past what still belongs to the sentence before it, or drops a break that ends no sentence. */
function settle(text: string, found: number, citationsLead: boolean): number | undefined {
  let at = found;
  // Unicode takes an opening bracket after a full stop for a closing one.
  if (/[[(【「『（]/.test(text.charAt(at - 1))) at--;
  const before = text.slice(Math.max(0, at - 16), at);
  const after = text.slice(at, at + 16);
  if (NEVER_FINAL.test(before) || (BEFORE_NUMBER.test(before) && /^\$?\d/.test(after))) return undefined;
  if (MAYBE_FINAL.test(before) && !OPENER.test(after) && !LEADING_CITATION.test(after)) return undefined;

  const firstItem = /(?<=:\s)1\.\s+$/.exec(before);
  if (firstItem) return at - firstItem[0].length;
  if (/\S$/.test(before)) at += /^[*_`]*/.exec(after)?.[0].length ?? 0;
  TRAILING_CITATIONS.lastIndex = at;
  if (!citationsLead && TRAILING_CITATIONS.test(text)) at = TRAILING_CITATIONS.lastIndex;
  // With no space on either side, this is the inside of an address or an expression.
  return /^[!-~]{2}$/.test(text.slice(at - 1, at + 1)) ? undefined : at;
}

/** Adds the span, trimmed, in pieces of about equal length that end at a clause or a word where there is one. */
function cutByLength(text: string, from: number, to: number, pieces: TextRange[]): void {
  const add = (start: number, end: number) => {
    const raw = text.slice(start, end);
    const length = raw.trim().length;
    const first = end - raw.trimStart().length;
    if (length > 0) pieces.push([first, first + length]);
  };
  let start = from;
  while (to - start > LONGEST_SENTENCE) {
    const even = Math.ceil((to - start) / Math.ceil((to - start) / LONGEST_SENTENCE));
    const window = text.slice(start, start + even);
    const natural = [/^.*[.;]\s/s, /^.*(?:,\s|[，、；])/s, /^.*\s/s]
      .map((ending) => ending.exec(window)?.[0].length ?? 0)
      .find((length) => length > even / 2);
    const length = natural ?? (/[\ud800-\udbff]$/.test(window) ? even - 1 : even);
    add(start, start + length);
    start += length;
  }
  add(start, to);
}

const hasWords = (piece: string): boolean =>
  /^\p{L}{5}|^\p{L}+ \p{L}/u.test(piece) ||
  (!LIST_MARKER.test(piece) && /[\p{L}\p{N}]/u.test(piece.replace(CITATION, '').replace(FENCE, '').replace(TAG, '')));

/** List markers and whatever opens a block go to the piece after them, other markup to the piece before. */
function joinMarkup(text: string, pieces: readonly TextRange[]): TextRange[] {
  const joined: TextRange[] = [];
  let held: TextRange | undefined;
  let inCode = false;
  for (const [start, end] of pieces) {
    const piece = text.slice(start, end);
    const isFence = FENCE_LINE.test(piece);
    if (isFence) inCode = !inCode;
    const last = joined.at(-1);
    const opens = isFence ? inCode : LIST_MARKER.test(piece) || /^(?:<\w+>|[{[])$/.test(piece);
    if (hasWords(piece)) {
      joined.push([held?.[0] ?? start, end]);
      held = undefined;
    } else if (last && !held && !opens) last[1] = end;
    else held = [held?.[0] ?? start, end];
  }
  if (held === undefined) return joined;
  const last = joined.at(-1);
  if (last) last[1] = held[1];
  // With no neighbour, `35.` or `[1, 2]` is not markup but the whole answer.
  else if (!pieces.every((span) => LAYOUT_ONLY.test(text.slice(...span).replace(FENCE, '')))) joined.push(held);
  return joined;
}
