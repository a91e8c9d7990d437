import { hash } from 'node:crypto';
import { ask, type Prompt, type Reviewer, unknownSentence } from '../judge/measures/measure.js';
import { splitSentences } from '../judge/sentences.js';
import type { Result } from '../model/attempt.js';
import type { Turn } from '../model/case.js';
import type { Assignment } from './coverage.js';
import type { SourcePassage } from './documents/cut.js';
import { classifyQuestion, type DropReason, type SourceSentence, type WrittenDraft } from './draft.js';
import {
  ANSWERED_PROMPT,
  FOLLOW_UP_PROMPT,
  ONE_PASSAGE_PROMPT,
  SUGGESTIONS,
  TWO_PASSAGES_PROMPT,
  UNANSWERABLE_PROMPT,
} from './prompts.js';
import { contentWords, type PassageSearch, shareAmong } from './search.js';

const PARTNERS = 3;
/** A passage with this share of another's words is a copy of it, and no partner for it. */
const COPY = 0.8;
const CHECKED_PASSAGES = 8;
/** How many of the checked passages an unanswerable case carries, as a retriever would have returned them. */
const KEPT_PASSAGES = 3;
/** The length of a usual reply, in the entries by which `ask` reckons. */
const REPLY_ENTRIES = 4;

/** With no draft, the passage had nothing to ask about. */
export type DraftResult = Result<{ draft?: WrittenDraft; reason?: DropReason }>;

interface AnswerableReply {
  query: string;
  earlier_query?: string;
  earlier_answer?: string;
  facts: { sentences: number[]; fact: string }[];
}

/** The passages as Claude sees them, and their sentences in one series: sentence n is element n - 1. */
function numberSentences(passages: readonly SourcePassage[]): { shown: object[]; sentences: SourceSentence[] } {
  const sentences: SourceSentence[] = [];
  const shown = passages.map((passage) => ({
    file: passage.file,
    title: passage.title,
    sentences: Object.fromEntries(
      splitSentences(passage.text).map((sentence) => [sentences.push({ ...sentence, passage }), sentence.text]),
    ),
  }));
  return { shown, sentences };
}

function inputFor({ passage, kind, asked, tries }: Assignment, shown: readonly object[]): object[] {
  const suggestions = SUGGESTIONS[kind === 'unanswerable' ? 'unanswerable' : 'answerable'];
  const lot = hash('sha256', passage.text, 'buffer').readUInt8() + tries;
  return [{ passages: shown, already_asked: asked, suggestion: suggestions[lot % suggestions.length] }];
}

function checkReply(
  { query, earlier_query, earlier_answer, facts }: AnswerableReply,
  total: number,
): string | undefined {
  if (query.trim() === '') return undefined;
  if (earlier_query?.trim() === '' || earlier_answer?.trim() === '') return 'an earlier turn is empty';
  if (facts.length === 0) return 'there is no fact';
  if (facts.some(({ fact, sentences }) => fact.trim() === '' || sentences.length === 0)) {
    return 'a fact is empty or names no sentence';
  }
  return unknownSentence(
    'the passages',
    facts.flatMap(({ sentences }) => sentences),
    total,
  );
}

function earlierTurns({ earlier_query, earlier_answer }: AnswerableReply): Turn[] {
  if (!earlier_query || !earlier_answer) return [];
  return [
    { role: 'user', content: earlier_query.trim() },
    { role: 'assistant', content: earlier_answer.trim() },
  ];
}

async function writeAnswerable(
  prompt: Prompt<AnswerableReply>,
  offered: readonly SourcePassage[],
  assignment: Assignment,
  reviewer: Reviewer,
): Promise<DraftResult> {
  const { shown, sentences } = numberSentences(offered);
  const input = inputFor(assignment, shown);
  const check = (reply: AnswerableReply) => checkReply(reply, sentences.length);
  const taken = await ask(prompt, { input, entries: REPLY_ENTRIES, check }, reviewer);
  if (!taken.ok) return taken;
  const query = taken.value.query.trim();
  if (query === '') return { ok: true, value: {} };

  const facts = taken.value.facts.map(({ fact, sentences: numbers }) => ({
    text: fact.trim(),
    sentences: sentences.filter((_, index) => numbers.includes(index + 1)),
  }));
  const passages = [...new Set(facts.flatMap((fact) => fact.sentences.map(({ passage }) => passage)))];
  const history = earlierTurns(taken.value);
  return {
    ok: true,
    value: { draft: { kind: classifyQuestion({ history, facts }), query, history, passages, facts } },
  };
}

function isAnswered(query: string, passages: readonly SourcePassage[], reviewer: Reviewer) {
  const { shown, sentences } = numberSentences(passages);
  const check = (reply: { sentences: number[] }) => unknownSentence('the passages', reply.sentences, sentences.length);
  return ask(ANSWERED_PROMPT, { input: [{ query, passages: shown }], entries: 1, check }, reviewer);
}

async function writeUnanswerable(
  assignment: Assignment,
  search: PassageSearch,
  reviewer: Reviewer,
): Promise<DraftResult> {
  const { passage } = assignment;
  const nearestTo = (text: string) => [...new Set([passage, ...search.best(text, CHECKED_PASSAGES)])];
  const input = inputFor(assignment, numberSentences([passage]).shown);
  const taken = await ask(UNANSWERABLE_PROMPT, { input, entries: REPLY_ENTRIES / 2, check: () => undefined }, reviewer);
  if (!taken.ok) {
    // A dry run has no question to check, so it prices the check of a stand-in.
    if (taken.code === 'no-key') await isAnswered(passage.title, nearestTo(passage.text), reviewer);
    return taken;
  }
  const query = taken.value.query.trim();
  if (query === '') return { ok: true, value: {} };

  // The user's words find what a retriever would, and the documents' own words what it might miss.
  const nearest = nearestTo(query);
  const checked = await isAnswered(query, [...new Set([...nearest, ...nearestTo(taken.value.search_words)])], reviewer);
  if (!checked.ok) return checked;
  const draft: WrittenDraft = {
    kind: 'unanswerable',
    query,
    history: [],
    passages: nearest.slice(0, KEPT_PASSAGES),
    facts: [],
  };
  return { ok: true, value: { draft, reason: checked.value.sentences.length > 0 ? 'answered' : undefined } };
}

function partnersOf({ title, text }: SourcePassage, search: PassageSearch): SourcePassage[] {
  const words = contentWords(text);
  return search
    .best(`${title}\n${text}`, 4 * PARTNERS)
    .filter((other) => other.text !== text && shareAmong(words, contentWords(other.text)) < COPY)
    .slice(0, PARTNERS);
}

/** Asks Claude for one case. */
export function writeDraft(assignment: Assignment, search: PassageSearch, reviewer: Reviewer): Promise<DraftResult> {
  const { kind, passage } = assignment;
  if (kind === 'unanswerable') return writeUnanswerable(assignment, search, reviewer);
  if (kind === 'follow-up') return writeAnswerable(FOLLOW_UP_PROMPT, [passage], assignment, reviewer);
  const offered = [passage, ...(kind === 'two-passages' ? partnersOf(passage, search) : [])];
  return writeAnswerable(offered.length > 1 ? TWO_PASSAGES_PROMPT : ONE_PASSAGE_PROMPT, offered, assignment, reviewer);
}
