import {
  convertToModelMessages,
  createUIMessageStream,
  pipeUIMessageStreamToResponse,
  simulateReadableStream,
  stepCountIs,
  streamText,
  tool,
  validateUIMessages,
} from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import { expect, it } from 'vitest';
import * as z from 'zod';
import { project } from '../../support/project.js';
import { call } from './calls.js';
import { serve } from './server.js';

const POLICY = 'Returns are accepted within 30 days.';
const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
const finish = (unified) => ({ type: 'finish', finishReason: { unified }, usage });
const saying = (text) => [
  { type: 'text-start', id: 't' },
  ...text.split(/(?= )/).map((delta) => ({ type: 'text-delta', id: 't', delta })),
  { type: 'text-end', id: 't' },
];
const calling = (toolName) => ({ type: 'tool-call', toolCallId: toolName, toolName, input: '{}' });
const tools = {
  search: tool({
    inputSchema: z.object({}),
    execute: () => ({ results: [{ id: 'policy.md', text: POLICY, score: 1 }] }),
  }),
  order: tool({ inputSchema: z.object({}), execute: () => ({ order: 7, status: 'shipped' }) }),
};

/** A chat route as the SDK's guide writes it. `stepsFor` gives what the model streams in each step for a question. */
async function route(stepsFor, pipe = (result, response) => result.pipeUIMessageStreamToResponse(response)) {
  const prompts = [];
  const { url } = await serve(async ({ messages, response }) => {
    const steps = stepsFor(messages.at(-1).parts[0].text);
    const doStream = async ({ prompt }) => {
      prompts.push(prompt);
      return {
        stream: simulateReadableStream({ chunks: steps.shift(), initialDelayInMs: null, chunkDelayInMs: null }),
      };
    };
    const result = streamText({
      model: new MockLanguageModelV3({ doStream }),
      messages: await convertToModelMessages(await validateUIMessages({ messages })),
      tools,
      stopWhen: stepCountIs(3),
      onError: () => {},
    });
    pipe(result, response);
  });
  return { endpoint: { url, api: 'ai-sdk' }, prompts };
}

const replyOf = async ({ endpoint }, more) => (await call({ ...endpoint, ...more })).replies.get('a');

it('gates a chat route on what its tools returned, with one word of config', async () => {
  const answer = [...saying(POLICY), finish('stop')];
  const { endpoint, prompts } = await route((question) =>
    question === 'And returns?' ? [[calling('search'), calling('order'), finish('tool-calls')], answer] : [answer],
  );
  const history = [
    { role: 'user', content: 'Hello' },
    { role: 'assistant', content: 'Hi' },
  ];
  const cases = [
    { id: 'searched', query: 'And returns?', history, expected_passages: ['policy.md'] },
    { id: 'from-memory', query: 'Can I return it?', passages: [POLICY] },
  ];
  const { cli, report } = await project(cases, { 'faithgate.yml': { variants: [{ name: 'app', ...endpoint }] } });
  expect((await cli(['run'])).code).toBe(1);
  expect(report().variants[0].cases).toMatchObject([
    {
      score: 1,
      answer: POLICY,
      passages: [{ id: 'policy.md', text: POLICY }, { text: '{"order":7,"status":"shipped"}' }],
      retrieval: { first: 1 },
    },
    { score: 0, passages: [] },
  ]);
  expect(prompts.map((prompt) => prompt.map(({ role }) => role).join())).toContain('user,assistant,user');
});

it('leaves out reasoning, and the text before a tool is called', async () => {
  const thinking = ['start', 'delta', 'end'].map((part) => ({ type: `reasoning-${part}`, id: 'r', delta: 'Hmm.' }));
  const steps = () => [
    [...thinking, ...saying('Let me look.'), calling('order'), finish('tool-calls')],
    [...saying('It has shipped.'), finish('stop')],
  ];
  expect((await replyOf(await route(steps))).answer).toBe('It has shipped.');
});

const plainAnswer = () => [[...saying(POLICY), finish('stop')]];
const writing =
  (...parts) =>
  (result, response) => {
    const execute = ({ writer }) => {
      for (const part of parts) writer.write(part);
      writer.merge(result.toUIMessageStream());
    };
    return pipeUIMessageStreamToResponse({ response, stream: createUIMessageStream({ execute }) });
  };

it('takes a source as a passage only when it has its text', async () => {
  const link = { type: 'source-url', sourceId: 'home', url: 'https://example.com', title: 'The home page of the shop' };
  const document = { type: 'source-document', sourceId: 'policy.md', mediaType: 'text/plain', title: 'Policy' };
  const withText = { ...document, providerMetadata: { app: { text: POLICY } } };
  expect((await replyOf(await route(plainAnswer, writing(link, withText)))).passages).toEqual([
    { id: 'policy.md', text: POLICY, metadata: { title: 'Policy' } },
  ]);
  expect(await replyOf(await route(plainAnswer, writing(link)))).toEqual({
    ok: true,
    answer: POLICY,
    ms: expect.any(Number),
  });
});

it("points to the passages in an app's own data part, and reads them there", async () => {
  const server = await route(
    plainAnswer,
    writing({ type: 'data-sources', data: [{ id: 'policy.md', text: `${POLICY} Keep the receipt.` }] }),
  );
  expect((await replyOf(server)).error).toContain('reply: {passages: data-sources.data}');
  expect((await replyOf(server, { reply: { passages: 'data-sources.data' } })).passages).toHaveLength(1);
});

it('reads a text stream', async () => {
  const server = await route(plainAnswer, (result, response) => result.pipeTextStreamToResponse(response));
  expect((await replyOf(server)).answer).toBe(POLICY);
});

it.each([
  [[{ type: 'error', error: new Error('Overloaded') }], 'reported an error'],
  [[finish('length')], 'cut its answer off'],
])('never judges an answer that ends with %j', async (ending, problem) => {
  expect((await replyOf(await route(() => [[...saying('Returns are'), ...ending]]))).error).toContain(problem);
});
