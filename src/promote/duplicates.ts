import { ask, miscount, type Reviewer } from '../judge/measures/measure.js';
import { substanceOf, termsOf } from '../judge/offline/terms.js';
import { type Result, succeeded } from '../model/attempt.js';
import type { Case } from '../model/case.js';
import { lettersOf } from '../text/quotation.js';
import { findDetails, toPlainForm } from './personal-details.js';
import { DUPLICATES_PROMPT } from './prompts.js';

export type Asking = Pick<Case, 'id' | 'query' | 'history' | 'vars'>;

/** For each question that repeats another, that other. */
export type Repeats = Map<Asking, Asking>;

/** One question is another with a word or two added when it has all of its words, and they make up this share. */
const LEAST_SHARED = 0.75;
const QUESTION_WORD = /\b(?:who|when|where|why)\b/g;
const NEW_A_REQUEST = 40;
const KNOWN_A_REQUEST = 1000;
const LONGEST_QUESTION = 400;

interface QuestionWording {
  asking: Asking;
  /** The user's turns, with the kind of each personal detail in its place. */
  text: string;
  words: Set<string>;
  /** The same words ask something else under other variables, or after other earlier findings. */
  setting: string;
  /** No rewording changes a figure, a denial or a question word. */
  fixed: string;
}

function readWording(asking: Asking): QuestionWording {
  const { query, history = [], vars = {} } = asking;
  const masked = (text: string) =>
    findDetails(text).reduce((rest, { kind, value }) => rest.replaceAll(value, `[${kind}]`), toPlainForm(text));
  const turns = [...history.flatMap(({ role, content }) => (role === 'user' ? content : [])), query];
  const text = masked(turns.map((turn) => turn.replace(/\s+/g, ' ')).join('\n'));
  const terms = substanceOf(termsOf(text.toLowerCase()));
  const found = history.flatMap(({ passages = [] }) => passages.map((passage) => lettersOf(masked(passage.text))));
  const fixed = [
    ...(text.toLowerCase().match(QUESTION_WORD) ?? []),
    ...(text.match(/\p{N}+/gu) ?? []),
    ...terms.flatMap(({ negated }) => (negated ? 'not' : [])),
  ];
  return {
    asking,
    text,
    words: new Set(terms.length > 0 ? terms.map(({ key }) => key) : [lettersOf(text)]),
    setting: masked(JSON.stringify([Object.entries(vars).sort(), found.sort()])),
    fixed: [...new Set(fixed)].sort().join(),
  };
}

const sharedWords = (a: QuestionWording, b: QuestionWording): number =>
  [...a.words].filter((word) => b.words.has(word)).length;

function areAlike(a: QuestionWording, b: QuestionWording): boolean {
  const [fewer, more] = [Math.min(a.words.size, b.words.size), Math.max(a.words.size, b.words.size)];
  return a.setting === b.setting && a.fixed === b.fixed && fewer >= LEAST_SHARED * more && sharedWords(a, b) === fewer;
}

/** Of a large set, the questions that share the most words with any of the new ones. */
function shortlist(known: readonly QuestionWording[], fresh: readonly QuestionWording[]): readonly QuestionWording[] {
  if (known.length <= KNOWN_A_REQUEST) return known;
  const closeness = (one: QuestionWording) =>
    Math.max(...fresh.map((other) => sharedWords(one, other) / (one.words.size + other.words.size)));
  return known
    .map((wording) => ({ wording, closeness: closeness(wording) }))
    .sort((a, b) => b.closeness - a.closeness)
    .slice(0, KNOWN_A_REQUEST)
    .map(({ wording }) => wording);
}

/** The pairs of a new question and the earlier one that it repeats. */
async function askClaude(
  known: readonly QuestionWording[],
  fresh: readonly QuestionWording[],
  reviewer: Reviewer,
): Promise<Result<[QuestionWording, QuestionWording][]>> {
  const all = [...known, ...fresh];
  const numbered = (some: readonly QuestionWording[], first: number) =>
    Object.fromEntries(some.map(({ text }, at) => [first + at, text.slice(-LONGEST_QUESTION)]));
  const input = [{ known: numbered(known, 1) }, { new: numbered(fresh, known.length + 1) }];
  const reply = await ask(
    DUPLICATES_PROMPT,
    {
      input,
      entries: Math.ceil(fresh.length / 4),
      check({ questions }) {
        if (questions.some(({ question, same_as }) => same_as < 0 || same_as >= question)) {
          return '"same_as" must be 0, or lower than its "question"';
        }
        const numbers = [...known.map((_, at) => at + 1), ...questions.map(({ question }) => question)];
        return miscount('question', numbers, all.length);
      },
    },
    reviewer,
  );
  if (!reply.ok) return reply;
  return succeeded(
    reply.value.questions.flatMap(({ question, same_as }): [QuestionWording, QuestionWording][] => {
      const [later, earlier] = [all[question - 1], all[same_as - 1]];
      return later && earlier && later.setting === earlier.setting ? [[later, earlier]] : [];
    }),
  );
}

/**
 * Finds the candidates that ask what the set, or an earlier candidate, already asks: by their words, and with a
 * `reviewer` by their meaning too. After an `error`, the rest were compared by their words alone.
 */
export async function findRepeats(
  candidates: readonly Asking[],
  existing: readonly Asking[],
  reviewer?: Reviewer,
): Promise<{ repeats: Repeats; error?: string }> {
  const repeats: Repeats = new Map();
  const known = existing.map(readWording);
  const fresh: QuestionWording[] = [];
  for (const wording of candidates.map(readWording)) {
    const isAlike = (other: QuestionWording) => areAlike(wording, other);
    const twin = known.find(isAlike) ?? fresh.find(isAlike);
    if (twin) repeats.set(wording.asking, twin.asking);
    else fresh.push(wording);
  }
  if (!reviewer || known.length + fresh.length < 2) return { repeats };

  for (let at = 0; at < fresh.length; at += NEW_A_REQUEST) {
    const some = fresh.slice(at, at + NEW_A_REQUEST);
    const pairs = await askClaude(shortlist(known, some), some, reviewer);
    if (!pairs.ok) return { repeats, error: pairs.error };
    for (const [later, earlier] of pairs.value) repeats.set(later.asking, earlier.asking);
    known.push(...some.filter(({ asking }) => !repeats.has(asking)));
  }
  // A question may have been matched with one that then turned out to be a repeat itself.
  for (const [later, earlier] of repeats) {
    let first = earlier;
    while (repeats.has(first)) first = repeats.get(first) ?? first;
    repeats.set(later, first);
  }
  return { repeats };
}
