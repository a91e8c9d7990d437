// Logs whose faults would lose a flawed answer, or make a sound one look flawed.
import { describe, expect, it } from 'vitest';
import {
  ANSWER,
  assistant,
  CALL,
  gistOf,
  lines,
  PLAIN,
  POLICY,
  QUESTION,
  read,
  system,
  user,
  whyNot,
} from './exports.js';

const searched = (question, content = POLICY) => [user(question), CALL, { role: 'tool', tool_call_id: 'c', content }];
const log = (more = {}, messages = searched(QUESTION)) => ({ request: { messages }, response: ANSWER, ...more });
const audit = (records) => read({ 'export.jsonl': lines(records) });

describe('two answers', () => {
  const both = (more) => [log(more), log(more, searched('Is there soup?'))];

  it("stay two although they share a batch's custom_id", async () => {
    expect((await audit(both({ custom_id: 'request-1' }))).cases).toHaveLength(2);
  });

  it('stay two although their ids are too long for a number', async () => {
    const row = (id, answer) => `{"id": ${id}, "query": "When?", "answer": "${answer}", "passages": ["At 8."]}\n`;
    const file = row('1234567890123456789', 'At 11.') + row('1234567890123456790', 'At 8.');
    expect((await read({ 'export.jsonl': file })).cases).toHaveLength(2);
  });

  it('stay two although they share an id', async () => {
    expect((await audit(both({ id: 'r1' }))).cases).toHaveLength(2);
  });
});

it.each([[{}], [[]], ['None'], [{ message: null }]])('does not take the error %j for a failure', async (error) => {
  expect(await gistOf([log({ error })])).toEqual(PLAIN);
});

describe('is skipped, and not judged against a stand-in:', () => {
  it.each([[null], [undefined]])('a row with reference passages, and %s retrieved', async (retrieved_contexts) => {
    const row = { user_input: QUESTION, response: ANSWER, retrieved_contexts, reference_contexts: [POLICY] };
    expect(await whyNot([row])).toBe('no evidence');
  });

  it.each(['The documents are between <context> and </context>.', 'End like this:\nSources: [file name]'])(
    'a prompt that only says %j',
    async (instruction) => {
      expect(await whyNot([log({}, [system(instruction), user(QUESTION)])])).toBe('no evidence');
    },
  );

  it.each(['[object Object]', '***', '<truncated due to size exceeding limit>'])('the tool result %s', async (text) => {
    expect(await whyNot([log({}, searched(QUESTION, text))])).toBe('evidence not captured');
  });

  it("a follow-up whose own tool result is missing, though an earlier turn's is there", async () => {
    const messages = [...searched('Is there soup?', 'We sell soup.'), assistant('Yes.'), user(QUESTION), CALL];
    expect(await whyNot([{ messages: [...messages, assistant(ANSWER)] }])).toBe('evidence not captured');
  });
});
