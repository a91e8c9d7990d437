// Claude reads the unmet questions a few at a time, each with its passages, and then groups all of them in one request.
import { allOf, type Result, succeeded } from '../../model/attempt.js';
import { isSerious } from '../../model/claim.js';
import { evidenceOf } from '../../model/evidence.js';
import { grouped } from '../../model/grouped.js';
import { excerpt } from '../../text/wording.js';
import { ask, miscount, numbered, type Reviewer, unknownSentence } from '../measures/measure.js';
import { numberPassages } from '../sentences.js';
import { shownSentence } from '../shown.js';
import { DIAGNOSIS, GROUPING } from './prompts.js';
import { earlierQuestions, type GapSample, LONGEST_TITLE, type Topic, type UnmetQuestion } from './topic.js';
import { questionWords, subjectWords } from './words.js';

const QUESTIONS_A_REQUEST = 20;
const MOST_ANSWERED = 40;
/** In characters. */
const [LONGEST_QUERY, LONGEST_SENTENCE, LONGEST_EVIDENCE] = [400, 400, 4000];

interface Diagnosis {
  need: string;
  /** Whether its passages had the answer. Undefined when the model would not read the question. */
  hadAnswer?: boolean;
}

/** The passages' sentences, in order. Of too many, those that share the most words with the question. */
function evidenceFor({ traced }: UnmetQuestion): { text: string }[] {
  const asked = questionWords(traced);
  const sentences = numberPassages(evidenceOf(traced)).map((sentence, place) => {
    const text = excerpt(shownSentence(sentence), LONGEST_SENTENCE);
    return { text, place, shared: [...subjectWords(text).keys()].filter((key) => asked.has(key)).length };
  });
  // An answer often follows the heading or the sentence that has the question's words.
  const closeness = ({ place, shared }: (typeof sentences)[number]) => shared + (sentences[place - 1]?.shared ?? 0) / 2;
  let room = LONGEST_EVIDENCE;
  return sentences
    .toSorted((a, b) => closeness(b) - closeness(a))
    .filter(({ text }) => {
      room -= text.length;
      return room >= 0;
    })
    .sort((a, b) => a.place - b.place);
}

const unread = ({ traced }: UnmetQuestion): Diagnosis => ({ need: excerpt(traced.query, LONGEST_TITLE) });

async function diagnose(some: readonly UnmetQuestion[], reviewer: Reviewer): Promise<Result<Diagnosis[]>> {
  const evidence = some.map(evidenceFor);
  const questions = some.map(({ traced, answer, claims }, index) => ({
    question: index + 1,
    earlier: earlierQuestions(traced)
      .slice(0, 3)
      .map((text) => excerpt(text, LONGEST_QUERY / 2))
      .reverse(),
    query: excerpt(traced.query, LONGEST_QUERY),
    answer: excerpt(answer, LONGEST_QUERY / 2),
    unsupported: claims
      .filter(isSerious)
      .slice(0, 2)
      .map(({ claim }) => excerpt(claim, LONGEST_QUERY / 2)),
    passages: numbered(evidence[index] ?? []),
  }));
  const taken = await ask(
    DIAGNOSIS,
    {
      input: [{ questions }],
      entries: some.length,
      check: (reply) =>
        miscount(
          'question',
          reply.questions.map(({ question }) => question),
          some.length,
        ) ??
        reply.questions
          .map(({ question, answered_by }) =>
            unknownSentence(
              `question ${question}`,
              answered_by ? [answered_by] : [],
              evidence[question - 1]?.length ?? 0,
            ),
          )
          .find(Boolean),
    },
    reviewer,
  );
  // One question that the model declines must not cost all the others their topics.
  if (!taken.ok) return taken.code === 'declined' ? succeeded(some.map(unread)) : taken;
  const inOrder = taken.value.questions.toSorted((a, b) => a.question - b.question);
  return succeeded(
    inOrder.map(({ need, answered_by }) => ({ need: excerpt(need, LONGEST_QUERY / 2), hadAnswer: answered_by > 0 })),
  );
}

/** What most of the questions had, with a tie going to the documentation. */
function causeOf(diagnoses: readonly Diagnosis[]): Topic['cause'] {
  const known = diagnoses.flatMap(({ hadAnswer }) => hadAnswer ?? []);
  if (known.length === 0) return null;
  return known.filter(Boolean).length > known.length / 2 ? 'mishandled' : 'missing';
}

async function group({ unmet, answered }: GapSample, diagnoses: readonly Diagnosis[], reviewer: Reviewer) {
  const input = {
    answered: answered.slice(0, MOST_ANSWERED).map(({ query }) => excerpt(query, LONGEST_QUERY / 2)),
    unmet: numbered(diagnoses.map(({ need }) => ({ text: need }))),
  };
  const taken = await ask(
    GROUPING,
    {
      input: [input],
      // A need takes a third of the room of a measure's entry, even with a topic of its own.
      entries: Math.ceil(unmet.length / 3),
      check({ topics, needs }) {
        const stray = needs.find(({ topic }) => topic < 1 || topic > topics.length);
        const untitled = topics.find(({ title }) => title.trim() === '');
        return (
          miscount(
            'topic',
            topics.map(({ topic }) => topic),
            topics.length,
          ) ??
          miscount(
            'need',
            needs.map(({ need }) => need),
            unmet.length,
          ) ??
          (stray && `need ${stray.need} is in topic ${stray.topic}, which is not among the topics`) ??
          (untitled && `topic ${untitled.topic} has no title`)
        );
      },
    },
    reviewer,
  );
  if (!taken.ok) return taken;
  const members = grouped(
    taken.value.needs.toSorted((a, b) => a.need - b.need),
    ({ topic }) => topic,
  );
  return succeeded(
    taken.value.topics.flatMap(({ topic, title, off_topic }): Topic[] => {
      const places = (members.get(topic) ?? []).map(({ need }) => need - 1);
      if (places.length === 0) return [];
      const cause = off_topic ? 'off-topic' : causeOf(places.flatMap((place) => diagnoses[place] ?? []));
      return [
        { title: excerpt(title, LONGEST_TITLE), cause, questions: places.flatMap((place) => unmet[place] ?? []) },
      ];
    }),
  );
}

/**
 * Sends one request for every 20 questions, and one more. A reply that leaves a question out, or puts it in two
 * topics, is asked for again. With `isEstimate`, the last request is made even though the others got no reply, so that
 * a dry run prices it.
 */
export async function groupWithClaude(
  sample: GapSample,
  reviewer: Reviewer,
  isEstimate: boolean,
): Promise<Result<Topic[]>> {
  const batches = grouped(sample.unmet.entries(), ([index]) => Math.floor(index / QUESTIONS_A_REQUEST));
  const read = allOf(
    await Promise.all(
      [...batches.values()].map((batch) =>
        diagnose(
          batch.map(([, each]) => each),
          reviewer,
        ),
      ),
    ),
  );
  if (!read.ok && !isEstimate) return read;
  return group(sample, read.ok ? read.value.flat() : sample.unmet.map(unread), reviewer);
}
