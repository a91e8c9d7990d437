// What a span's attributes mean under the GenAI conventions, OpenInference, OpenLLMetry, the Vercel AI SDK, Google's ADK
// and MLflow.

import { decoded } from '../../input/literal.js';
import { readJsonPath } from '../../input/path.js';
import { asFields, asFilledText, asList, type Fields, firstOf, isCut, isFields } from '../../input/plain.js';
import { type Span, type SpanKind, spanKind } from '../span.js';

export interface SpanEvent {
  name: string;
  /** Its attributes and its body together. */
  fields: Fields;
}

const KIND = [
  ...['openinference.span.kind', 'span_kind', 'mlflow.spanType', 'langfuse.observation.type', 'langsmith.span.kind'],
  ...['gen_ai.operation.name', 'traceloop.span.kind', 'llm.request.type', 'ai.operationId'],
];
const MODEL = [
  ...['gen_ai.response.model', 'llm.model_name', 'ai.response.model', 'mlflow.llm.model'],
  ...['langfuse.observation.model.name', 'gen_ai.request.model', 'ai.model.id'],
];
const TOOL_NAME = ['gen_ai.tool.name', 'tool.name', 'ai.toolCall.name', 'traceloop.entity.name'];
const INPUT = [
  ...['gen_ai.input.messages', 'gen_ai.retrieval.query.text', 'gen_ai.tool.call.arguments', 'ai.toolCall.args'],
  ...['ai.toolCall.input', 'ai.prompt.messages', 'ai.prompt', 'input.value', 'traceloop.entity.input'],
  ...['gen_ai.task.input', 'mlflow.spanInputs', 'langfuse.observation.input', 'langfuse.trace.input', 'tool_arguments'],
  ...['gcp.vertex.agent.tool_call_args', 'gcp.vertex.agent.llm_request', 'llm.prompts'],
];
const OUTPUT = [
  ...['gen_ai.output.messages', 'gen_ai.retrieval.documents', 'gen_ai.tool.call.result', 'ai.toolCall.result'],
  ...['ai.toolCall.output', 'ai.response.text', 'ai.result.text', 'ai.response.object', 'output.value'],
  ...['traceloop.entity.output', 'gen_ai.task.output', 'mlflow.spanOutputs', 'langfuse.observation.output'],
  ...['langfuse.trace.output', 'tool_response', 'final_result'],
  ...['gcp.vertex.agent.tool_response', 'gcp.vertex.agent.llm_response'],
];

const anyOf = (attributes: Fields, paths: readonly string[]): unknown =>
  firstOf(paths, (path) => readJsonPath(attributes, path));

const nameAt = (attributes: Fields, paths: readonly string[]) => asFilledText(decoded(anyOf(attributes, paths)));

/** OpenInference's `message.role` and OpenLLMetry's `role`, as an OpenAI message. */
function toMessage(item: unknown): Fields {
  if (typeof item === 'string') return { content: item };
  const at = (name: string) => readJsonPath(item, `message.${name}`) ?? readJsonPath(item, name);
  const blocks = asList(at('contents')).map((block) => readJsonPath(block, 'message_content'));
  const calls = asList(at('tool_calls')).map((call) => {
    const field = (name: string) =>
      anyOf(asFields(call), [`tool_call.function.${name}`, `tool_call.${name}`, `function.${name}`, name]);
    return { id: field('id'), name: field('name'), arguments: field('arguments') };
  });
  const [role, id] = [at('role'), at('tool_call_id')];
  return {
    // OpenInference gives Anthropic's tool results the role of the message that they came in.
    role: role === 'user' && id !== undefined ? 'tool' : role,
    content: blocks.length > 0 ? blocks : (at('content') ?? at('user') ?? at('text')),
    name: at('name'),
    tool_call_id: id,
    tool_calls: calls,
  };
}

function flattenedMessages(attributes: Fields, paths: readonly string[], role: string): unknown {
  const value = decoded(anyOf(attributes, paths));
  if (!Array.isArray(value)) return value;
  return value.length === 0
    ? undefined
    : value.map(toMessage).map((message) => ({ ...message, role: message.role ?? role }));
}

function flattenedDocuments(attributes: Fields): unknown {
  const documents = decoded(anyOf(attributes, ['reranker.output_documents', 'retrieval.documents']));
  return Array.isArray(documents) ? documents.map((item) => readJsonPath(item, 'document') ?? item) : documents;
}

/** Strands writes a message's content as JSON text, in Bedrock's blocks. */
function withBlocksRead(content: unknown): unknown {
  const blocks = asList(decoded(content));
  const isBlock = (block: unknown) =>
    /^(?:text|json|toolUse|toolResult|reasoningContent|image|document)$/.test(Object.keys(asFields(block)).join());
  return blocks.length > 0 && blocks.every(isBlock) ? blocks : content;
}

/** The older GenAI conventions send each message as an event, and OpenLLMetry each result of a vector search. */
function fromEvents(events: readonly SpanEvent[], kind: SpanKind): { input: unknown[]; output: unknown[] } {
  const [input, output]: [unknown[], unknown[]] = [[], []];
  for (const { name, fields: given } of events) {
    const fields = { ...given, ...asFields(decoded(given['gen_ai.event.content'])) };
    const role = /^gen_ai\.(\w+)\.message$/.exec(name)?.[1];
    if (role !== undefined) input.push({ ...fields, role, content: withBlocksRead(fields.content) });
    else if (name === 'db.query.result') output.push(readJsonPath(fields, name));
    else if (name === 'gen_ai.choice' && !fields.index) {
      const message = decoded(fields.message);
      output.push({
        ...(isFields(message) ? message : { content: message }),
        role: kind === 'tool' ? 'tool' : 'assistant',
      });
    }
  }
  // A tool's one message holds its arguments.
  return { input: kind === 'tool' ? input.map((message) => asFields(message).content) : input, output };
}

function kindIn(attributes: Fields, name: string | undefined, events: readonly SpanEvent[]): SpanKind {
  const named = KIND.flatMap((path) => asFilledText(decoded(readJsonPath(attributes, path))) ?? []);
  const known = named.map(spanKind).find((kind) => kind !== 'other');
  if (known !== undefined || named.length > 0) return known ?? 'other';
  if (anyOf(attributes, ['gen_ai.retrieval', 'retrieval.documents']) !== undefined) return 'retriever';
  if (events.some((event) => event.name === 'db.query.result')) return 'retriever';
  if (anyOf(attributes, ['gen_ai.tool.name', 'gcp.vertex.agent.tool_response']) !== undefined) return 'tool';
  if (name?.startsWith('ai.')) return spanKind(name);
  const marks = [
    'gen_ai.request.model',
    'gen_ai.prompt',
    'gen_ai.output.messages',
    'llm.output_messages',
    'llm.completions',
  ];
  return anyOf(attributes, marks) !== undefined ||
    events.some((event) => /^gen_ai\.(?:choice|\w+\.message)$/.test(event.name))
    ? 'llm'
    : 'other';
}

type Meaning = Pick<Span, 'kind' | 'name' | 'input' | 'output' | 'model' | 'isPartial'>;

export function interpret(
  own: Fields,
  events: readonly SpanEvent[],
  name: string | undefined,
  hasDropped = false,
): Meaning {
  const carriers = events.filter((event) => /^gen_ai\.(?:client\.inference|content)\./.test(event.name));
  const attributes: Fields = Object.assign({}, ...carriers.map(({ fields }) => fields), own);
  const kind = kindIn(attributes, name, events);
  const sent = fromEvents(events, kind);
  const [wholeInput, wholeOutput] = [anyOf(attributes, INPUT), anyOf(attributes, OUTPUT)];
  const listedInput = flattenedMessages(attributes, ['llm.input_messages', 'gen_ai.prompt', 'llm.prompts'], 'user');
  const listedOutput =
    flattenedDocuments(attributes) ??
    flattenedMessages(attributes, ['llm.output_messages', 'gen_ai.completion', 'llm.completions'], 'assistant');
  // Where the SDK dropped attributes, a flattened list has lost its end, and the value in one piece is safer.
  const choose = (listed: unknown, whole: unknown, events: unknown[]) =>
    (hasDropped && whole !== undefined && !isCut(decoded(whole)) ? whole : listed) ??
    whole ??
    (events.length > 0 ? events : undefined);
  const [input, output] = [choose(listedInput, wholeInput, sent.input), choose(listedOutput, wholeOutput, sent.output)];
  const system = readJsonPath(attributes, 'gen_ai.system_instructions');
  const calls = kind === 'llm' ? asList(decoded(readJsonPath(attributes, 'ai.response.toolCalls'))) : [];
  return {
    kind,
    name: (kind === 'tool' ? nameAt(attributes, TOOL_NAME) : undefined) ?? name,
    input: system === undefined || input === undefined ? input : { system, messages: input },
    output: calls.length > 0 ? { role: 'assistant', content: output, tool_calls: calls } : output,
    model: nameAt(attributes, MODEL),
    isPartial: hasDropped && listedOutput !== undefined && output === listedOutput,
  };
}
