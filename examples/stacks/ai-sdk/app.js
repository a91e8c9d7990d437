// An agent with a search tool, and an agent with a sub-agent. Serve them with `node app.js`.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { LegacyOpenTelemetry, OpenTelemetry } from '@ai-sdk/otel';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { BatchSpanProcessor, NodeTracerProvider } from '@opentelemetry/sdk-trace-node';
import {
  pipeAgentUIStreamToResponse,
  readUIMessageStream,
  registerTelemetry,
  ToolLoopAgent,
  tool,
  toUIMessageStream,
} from 'ai';
import { z } from 'zod';

const { TRACER, OPENAI_BASE_URL, PORT = 3000 } = process.env;
if (TRACER) {
  new NodeTracerProvider({ spanProcessors: [new BatchSpanProcessor(new OTLPTraceExporter())] }).register();
  registerTelemetry(TRACER === 'legacy' ? new LegacyOpenTelemetry() : new OpenTelemetry());
}

const rules = JSON.parse(readFileSync(new URL('../rules.json', import.meta.url), 'utf8'));
const model = createOpenAICompatible({ name: 'local', baseURL: OPENAI_BASE_URL })('small-model');
const inputSchema = z.object({ query: z.string() });

const search = tool({ description: "Search the library's rules.", inputSchema, execute: () => ({ results: rules }) });
const researcher = new ToolLoopAgent({
  model,
  instructions: 'You are a researcher. Sum up what you find.',
  tools: { search },
});

// The sub-agent's whole message is streamed, so that the reply has its evidence and not only its summary.
const research = tool({
  description: 'Ask a researcher.',
  inputSchema,
  async *execute({ query }) {
    const { stream } = await researcher.stream({ prompt: query });
    yield* readUIMessageStream({ stream: toUIMessageStream({ stream }) });
  },
  toModelOutput: ({ output }) => ({ type: 'text', value: output.parts.findLast(({ type }) => type === 'text').text }),
});

const agents = {
  '/agent': new ToolLoopAgent({ model, instructions: 'You are a librarian.', tools: { search } }),
  '/team': new ToolLoopAgent({ model, instructions: 'You are a librarian.', tools: { research } }),
};

createServer(async (request, response) => {
  const agent = agents[request.url];
  if (agent === undefined) return response.writeHead(404).end();
  const { messages } = await json(request);
  await pipeAgentUIStreamToResponse({ response, agent, uiMessages: messages });
}).listen(PORT, '127.0.0.1');
