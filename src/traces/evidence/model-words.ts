// Tells what a tool fetched from what a model wrote inside it. A sub-agent's summary must not support an answer.
import { bareLetters, type LoggedPassage, quotes } from '../../input/documents.js';
import { decoded } from '../../input/literal.js';
import { isSentence } from '../../input/outline.js';
import { repliesIn, textsIn } from '../content.js';
import type { Span } from '../span.js';

/** A shorter text may be in a result by chance. */
const FEWEST_LETTERS = 15;
const SENTENCE_END = /[.!?。！？]["'”)\]]*\s*$/;
/** How a tool lays out documents: "Source:", "[2]", a score, a tag, a line that introduces a list. */
const LAYOUT =
  /^.{0,80}:\s*$|(?:[\p{L}_]+ ){0,2}[\p{L}_]+(?: #?\d+)?['"]?[:=]|\[\d+\]|^\d+[.)] |\b0\.\d+|<[^<>]{1,80}>/gmu;

/** The texts and numbers in a result, without the keys of its JSON. */
function valuesIn(given: unknown): string[] {
  const value = decoded(given);
  if (typeof value !== 'object') return value === undefined ? [] : [String(value)];
  return Object.values(value ?? {}).flatMap(valuesIn);
}

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

const sentencesIn = (value: string): string[] => value.split(/\n|(?<=[.!?])\s+|(?<=[。！？])/);

export const holdsProse = ({ text }: LoggedPassage): boolean => valuesIn(text).flatMap(sentencesIn).some(isSentence);

/** What one model call wrote, and what it had been sent. */
export interface Writing {
  call: Span;
  written: LoggedPassage | undefined;
  sent: LoggedPassage;
}

export function writingOf(call: Span): Writing {
  const replies = repliesIn(call.output);
  const text = replies === undefined ? JSON.stringify(call.output) : textsIn(replies, ['assistant']).at(-1);
  return { call, written: text === undefined ? undefined : { text }, sent: { text: JSON.stringify(call.input) } };
}

/**
 * Whether a result is what this call wrote. A model that copies what it was sent adds nothing of its own, and a result
 * may name the search or the SQL that a model wrote for it, so such words must be most of the result.
 */
export function isWrittenBy(result: LoggedPassage, { written, sent }: Writing): boolean {
  if (written?.text === undefined || !quotes(result, written) || quotes(sent, written)) return false;
  const [own, all] = [written, result].map(({ text }) => bareLetters({ text: valuesIn(text).join(' ') }).length);
  if (own === undefined || all === undefined) return false;
  return own === all || (own >= FEWEST_LETTERS && (2 * own >= all || SENTENCE_END.test(written.text)));
}

/** What a result has beyond the documents that it was made from: nothing but layout, data, or sentences of its own. */
export function additionTo(documents: readonly LoggedPassage[], result: LoggedPassage): 'nothing' | 'data' | 'prose' {
  const fields = documents.flatMap(({ id, text, metadata }) => [id, text, ...Object.values(metadata ?? {})]);
  const known = new Set(fields.flatMap(valuesIn).flatMap(wordsIn));
  const isNew = (sentence: string) =>
    wordsIn(sentence.replace(LAYOUT, ' ')).some((word) => !known.has(word) && word !== 'document');
  const added = valuesIn(result.text).flatMap(sentencesIn).filter(isNew);
  if (added.length === 0) return 'nothing';
  return added.some(isSentence) ? 'prose' : 'data';
}
