// Stands in for the model when `promote` writes parts of cases, with rules that a test can predict.
import { blocksOf } from './anthropic-rules.js';

const wordsOf = (text) => text.toLowerCase().match(/[a-z]{4,}/g) ?? [];
const TOPICS = [/refund|money back/i, /parcel|delivery/i];

const REPLIES = {
  /** A name follows "I am", and an address follows "I live at". */
  'A conversation between a user': ({ texts }) => ({
    details: texts.flatMap((text) => [
      ...[...text.matchAll(/I am ([A-Z]\w+(?: [A-Z]\w+)?)/g)].map(([, written]) => ({ written, kind: 'name' })),
      ...[...text.matchAll(/I live at ([^.]+)/g)].map(([, written]) => ({ written, kind: 'address' })),
    ]),
  }),
  /** Questions on one of the topics ask the same thing. */
  "A team adds its users' questions": (input) => {
    const all = Object.entries({ ...input.known, ...input.new });
    return {
      questions: Object.entries(input.new).map(([question, text]) => {
        const topic = TOPICS.find((each) => each.test(text));
        const [first] = all.find(([, other]) => topic?.test(other)) ?? [question];
        return { question: Number(question), same_as: first === question ? 0 : Number(first) };
      }),
    };
  },
  /** The fact is the first sentence that has a word of the query. */
  "A user's question is becoming a test": ({ passages, query }) => {
    const sentences = passages.flatMap((passage) => Object.values(passage.sentences));
    const fact = sentences.find((text) => wordsOf(text).some((word) => wordsOf(query).includes(word)));
    return { why: 'By their words.', facts: fact ? [fact] : [] };
  },
};

/** The reply to a request of `promote`; undefined for any other request. */
export function replyToEditor({ system, messages }) {
  const opening = Object.keys(REPLIES).find((each) => blocksOf(system)[0]?.text.startsWith(each));
  const blocks = blocksOf(messages[0].content).filter(({ text }) => text.startsWith('{'));
  return opening && REPLIES[opening](Object.assign({}, ...blocks.map(({ text }) => JSON.parse(text))));
}
