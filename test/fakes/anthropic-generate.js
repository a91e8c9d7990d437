// Stands in for the model when it writes cases, with rules that a test can predict.
import { blocksOf } from './anthropic-rules.js';

const sentencesOf = ({ sentences }) =>
  Object.entries(sentences).flatMap(([number, text]) => (/^[#`]/.test(text) ? [] : { number: Number(number), text }));
const subjectOf = ({ text }) => text.split(' ').slice(0, 3).join(' ');
const factOf = ({ number, text }) => ({ sentences: [number], fact: text });

/** Asks about the first sentence that has not been asked about, by its first three words. */
function answerable({ passages, already_asked }, { earlier_query }) {
  const isNew = (sentence) => !already_asked.some((query) => query.includes(subjectOf(sentence)));
  const chosen = passages.slice(0, 2).flatMap((passage) => sentencesOf(passage).find(isNew) ?? []);
  return {
    situation: 'Curious.',
    ...(earlier_query && { earlier_query: 'Can you help?', earlier_answer: 'Gladly.' }),
    query: chosen.length > 0 ? `What about "${chosen.map(subjectOf).join('" and "')}"?` : '',
    facts: chosen.map(factOf),
  };
}

function unanswerable({ passages: [{ file }] }) {
  return { situation: 'Curious.', query: `Who signed ${file.replace(/\W/g, '_')}?`, search_words: 'signed signature' };
}

/** A question is answered by any sentence that has the word "signature". */
function check({ passages }) {
  const answers = passages.flatMap(sentencesOf).filter(({ text }) => text.includes('signature'));
  return { why: 'It is about signing.', sentences: answers.map(({ number }) => number) };
}

/** The reply to a request of `faithgate generate`; undefined for any other request. */
export function replyToWriter({ system, messages, output_config }) {
  const prompt = blocksOf(system)[0]?.text ?? '';
  if (!/^(You write a test case|A test case claims)/.test(prompt)) return undefined;
  const input = JSON.parse(blocksOf(messages[0].content)[0].text);
  const fields = output_config.format.schema.properties;
  if (fields.why) return check(input);
  return fields.search_words ? unanswerable(input) : answerable(input, fields);
}
