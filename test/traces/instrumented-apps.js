// Small assistants, traced by the real OpenTelemetry SDK and real instrumentations. Prints each one's OTLP, by name.
// It is a process of its own because instrumentations patch modules and register globals.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { json } from 'node:stream/consumers';

const require = createRequire(import.meta.url);
const { trace } = require('@opentelemetry/api');
const { JsonLogsSerializer, JsonTraceSerializer } = require('@opentelemetry/otlp-transformer');
const { InMemoryLogRecordExporter, LoggerProvider, SimpleLogRecordProcessor } = require('@opentelemetry/sdk-logs');
const { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } = require('@opentelemetry/sdk-trace-node');

const QUESTION = 'How long do refunds take?';
const POLICY = 'Refunds are paid within five working days.';
const ANSWER = 'Refunds take five working days.';

const spans = new InMemorySpanExporter();
const logs = new InMemoryLogRecordExporter();
new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(spans)] }).register();
const loggerProvider = new LoggerProvider({ processors: [new SimpleLogRecordProcessor({ exporter: logs })] });
const exports = {};

async function record(name, app) {
  await trace.getTracer('app').startActiveSpan('POST /chat', { attributes: { tenant: 'acme' } }, async (root) => {
    await app();
    root.end();
  });
  await loggerProvider.forceFlush();
  exports[name] = {
    'spans.json': Buffer.from(JsonTraceSerializer.serializeRequest(spans.getFinishedSpans())).toString(),
    'logs.json': Buffer.from(JsonLogsSerializer.serializeRequest(logs.getFinishedLogRecords())).toString(),
  };
  spans.reset();
  logs.reset();
}

const openaiFake = createServer(async (request, response) => {
  const { messages, input } = await json(request);
  const hasResult = (messages ?? input).some(({ role, type }) => role === 'tool' || type === 'function_call_output');
  const call = { name: 'search', arguments: '{"topic":"refunds"}' };
  const message = hasResult
    ? { role: 'assistant', content: ANSWER }
    : { role: 'assistant', content: null, tool_calls: [{ id: 'call_1', type: 'function', function: call }] };
  const item = hasResult
    ? { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: ANSWER, annotations: [] }] }
    : { type: 'function_call', call_id: 'call_1', ...call };
  const body = messages
    ? { choices: [{ index: 0, message, finish_reason: hasResult ? 'stop' : 'tool_calls' }] }
    : { object: 'response', status: 'completed', output: [item] };
  response.setHeader('content-type', 'application/json');
  response.end(JSON.stringify({ id: 'reply_1', model: 'test-model', ...body }));
}).listen(0, '127.0.0.1');
await once(openaiFake, 'listening');

const { OpenAIInstrumentation } = require('@opentelemetry/instrumentation-openai');
const official = new OpenAIInstrumentation();
official.setLoggerProvider(loggerProvider);
const { OpenAI } = require('openai');
const client = new OpenAI({ apiKey: 'dummy', baseURL: `http://127.0.0.1:${openaiFake.address().port}` });

async function chatAgent() {
  const messages = [
    { role: 'system', content: 'Be brief.' },
    { role: 'user', content: QUESTION },
  ];
  const { choices } = await client.chat.completions.create({ model: 'test-model', messages });
  messages.push(choices[0].message, { role: 'tool', tool_call_id: 'call_1', content: POLICY });
  await client.chat.completions.create({ model: 'test-model', messages });
}

async function responsesAgent() {
  const input = [{ role: 'user', content: QUESTION }];
  const { output } = await client.responses.create({ model: 'test-model', input });
  input.push(...output, { type: 'function_call_output', call_id: 'call_1', output: POLICY });
  await client.responses.create({ model: 'test-model', input });
}

await record('GenAI without content', chatAgent);
official.setConfig({ captureMessageContent: true });
await record('GenAI chat', chatAgent);
await record('GenAI Responses', responsesAgent);
official.disable();

new (require('@traceloop/instrumentation-openai').OpenAIInstrumentation)().manuallyInstrument(OpenAI);
await record('OpenLLMetry chat', chatAgent);
await record('OpenLLMetry Responses', responsesAgent);
openaiFake.close();
openaiFake.closeAllConnections();

const { generateText, jsonSchema, simulateReadableStream, stepCountIs, streamText, tool } = require('ai');
const { MockLanguageModelV3 } = require('ai/test');
const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
const reply = (content, unified) => ({ content, finishReason: { unified }, usage, warnings: [] });
const telemetry = { experimental_telemetry: { isEnabled: true } };

await record('Vercel generateText', () => {
  const replies = [
    reply(
      [
        { type: 'text', text: 'Let me look.' },
        { type: 'tool-call', toolCallId: 'c', toolName: 'search', input: '{}' },
      ],
      'tool-calls',
    ),
    reply([{ type: 'text', text: ANSWER }], 'stop'),
  ];
  return generateText({
    model: new MockLanguageModelV3({ modelId: 'test-model', doGenerate: async () => replies.shift() }),
    prompt: QUESTION,
    tools: { search: tool({ inputSchema: jsonSchema({ type: 'object' }), execute: async () => POLICY }) },
    stopWhen: stepCountIs(2),
    ...telemetry,
  });
});

await record('Vercel streamText', () => {
  const chunks = [
    { type: 'text-start', id: 't' },
    { type: 'text-delta', id: 't', delta: ANSWER },
    { type: 'text-end', id: 't' },
    { type: 'finish', finishReason: { unified: 'stop' }, usage },
  ];
  const doStream = async () => ({ stream: simulateReadableStream({ chunks }) });
  return streamText({
    model: new MockLanguageModelV3({ modelId: 'test-model', doStream }),
    system: `Answer from the <context> below.\n<context>\n${POLICY}\n</context>`,
    messages: [{ role: 'user', content: QUESTION }],
    ...telemetry,
  }).consumeStream();
});

const { LangChainInstrumentation } = require('@arizeai/openinference-instrumentation-langchain');
const { StringOutputParser } = require('@langchain/core/output_parsers');
const { ChatPromptTemplate } = require('@langchain/core/prompts');
const { RunnablePassthrough, RunnableSequence } = require('@langchain/core/runnables');
const { FakeListChatModel, FakeRetriever } = require('@langchain/core/utils/testing');
new LangChainInstrumentation().manuallyInstrument(require('@langchain/core/callbacks/manager'));

const ragChain = (output) => async () => {
  await RunnableSequence.from([
    {
      found: new FakeRetriever({ output }).pipe((found) => found.map((each) => each.pageContent).join('\n')),
      question: new RunnablePassthrough(),
    },
    ChatPromptTemplate.fromTemplate('Use only this:\n{found}\n\n{question}'),
    new FakeListChatModel({ responses: [ANSWER] }),
    new StringOutputParser(),
  ]).invoke(QUESTION);
  await require('@langchain/core/callbacks/promises').awaitAllCallbacks();
};

await record('OpenInference', ragChain([{ pageContent: POLICY, metadata: { source: 'refunds.md' } }]));
await record('OpenInference finding nothing', ragChain([]));

process.stdout.write(JSON.stringify(exports));
