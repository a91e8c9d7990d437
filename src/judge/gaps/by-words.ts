// Groups questions by the words that they share, for an audit without Claude.
import { retrievedNothing } from '../../model/evidence.js';
import { grouped } from '../../model/grouped.js';
import { excerpt } from '../../text/wording.js';
import { type GapSample, LONGEST_TITLE, type Topic, type UnmetQuestion } from './topic.js';
import { questionWords } from './words.js';

const MOST_TITLE_WORDS = 3;

interface WordedQuestion {
  question: UnmetQuestion;
  words: Map<string, string>;
}

const byWord = (questions: readonly WordedQuestion[]) =>
  grouped(
    questions.flatMap((each) => [...each.words].map(([key, written]) => ({ key, written, each }))),
    ({ key }) => key,
  );

/** The words that most of the group shares, in the order in which a question has them. */
function titleOf(members: readonly WordedQuestion[], lead: string): string {
  const shared = [...byWord(members)]
    .filter(([, uses]) => uses.length > members.length / 2)
    .sort(([a, usesOfA], [b, usesOfB]) => Number(b === lead) - Number(a === lead) || usesOfB.length - usesOfA.length)
    .slice(0, MOST_TITLE_WORDS);
  const order = members.flatMap(({ words }) => [...words.keys()]);
  return shared
    .sort(([a], [b]) => order.indexOf(a) - order.indexOf(b))
    .map(([, [{ written }]]) => written)
    .join(', ');
}

/** Words cannot show whether a passage answers a question. That nothing was retrieved needs no reading. */
function topicOf(title: string, members: readonly WordedQuestion[]): Topic {
  const questions = members.map(({ question }) => question);
  const empty = questions.filter(({ traced }) => retrievedNothing(traced)).length;
  return { title: excerpt(title, LONGEST_TITLE), cause: empty > questions.length / 2 ? 'missing' : null, questions };
}

/**
 * Takes the word that best marks a gap, makes a group of the questions that have it, and goes on with the rest. A word
 * marks a gap when many unmet questions have it and few answered ones do, so the product's own name does not lead.
 */
export function groupByWords({ unmet, answered }: GapSample): Topic[] {
  const left = new Set(unmet.map((question) => ({ question, words: questionWords(question.traced) })));
  const answeredUses = grouped(
    answered.flatMap((traced) => [...questionWords(traced).keys()]),
    (key) => key,
  );
  const candidates = [...byWord([...left])]
    .filter(([, uses]) => uses.length > 1)
    .map(([key, uses]) => ({
      key,
      members: uses.map(({ each }) => each),
      unmetShare: uses.length / (uses.length + (answeredUses.get(key)?.length ?? 0)),
    }));
  const strength = ({ members, unmetShare }: (typeof candidates)[number]) => members.length * unmetShare ** 2;

  const topics: Topic[] = [];
  for (let open = candidates; open.length > 0; open = open.filter(({ members }) => members.length > 1)) {
    const { key, members } = open.reduce((best, each) => (strength(each) > strength(best) ? each : best));
    topics.push(topicOf(titleOf(members, key), members));
    for (const member of members) left.delete(member);
    for (const each of open) each.members = each.members.filter((member) => left.has(member));
  }
  return [...topics, ...[...left].map((alone) => topicOf(alone.question.traced.query, [alone]))];
}
