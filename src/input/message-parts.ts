// Every provider and framework spells a message its own way. Here they all become a flat list of parts.

import { documentsBeside, documentsIn, type LoggedPassage } from './documents.js';
import { decoded } from './literal.js';
import { PASSAGE_KEYS } from './passage.js';
import { asFields, asFilledText, asList, type Fields, firstFilledText, firstValue, isFields } from './plain.js';

type MessageRole = 'system' | 'user' | 'assistant' | 'tool';

export type MessagePart =
  | { kind: 'text'; role: Exclude<MessageRole, 'tool'>; text: string }
  | { kind: 'call'; id: string | undefined; name: string | undefined; input: unknown }
  | { kind: 'result'; id: string | undefined; name: string | undefined; output: unknown }
  | { kind: 'documents'; documents: LoggedPassage[] };

const ROLES = new Map<string, MessageRole>([
  ...['system', 'developer'].map((name) => [name, 'system'] as const),
  ...['user', 'human', 'customer'].map((name) => [name, 'user'] as const),
  ...['assistant', 'ai', 'model', 'bot', 'chatbot', 'agent', 'gpt'].map((name) => [name, 'assistant'] as const),
  ...['tool', 'function', 'ipython'].map((name) => [name, 'tool'] as const),
]);

const TEXT = /^(?:(?:input_|output_)?text|refusal)$/;
const CALL = /^(?:(?:server_|mcp_)?tool_use|(?:server_|custom_)?tool[_-]call|function_call)$/;
const RESULT = /tool[_-]result$|tool_call_response$|_call_output$/;
/** Tools that the provider or the framework ran, logged as one item with the call and its result. */
const CALL_WITH_RESULT = /^(?:(?:file_search|web_search|mcp|code_interpreter)_call|dynamic-tool|tool-(?!approval).+)$/;
const ATTACHMENT = /^(?:(?:input_)?(?:image|file|audio)(?:_url)?|blob|uri)$/;
const CALL_ID = ['tool_call_id', 'tool_use_id', 'call_id', 'toolCallId', 'toolUseId', 'id'];
const TOOL_NAME = ['name', 'toolName', 'tool_name'];
const UNREAD: MessagePart = { kind: 'documents', documents: [{ text: undefined }] };

/** LangChain keeps a message's fields under `kwargs` or `data`, with its class beside them. */
function unwrapped(item: unknown): Fields {
  if (Array.isArray(item))
    return item.length === 2 && typeof item[0] === 'string' ? { role: item[0], content: item[1] } : {};
  const fields = asFields(item);
  if (isFields(fields.kwargs)) return { ...fields.kwargs, type: fields.kwargs.type ?? asList(fields.id).at(-1) };
  if (isFields(fields.data) && 'content' in fields.data) return { type: fields.type, ...fields.data };
  return isFields(fields.message) && fields.role === undefined ? unwrapped(fields.message) : fields;
}

function roleOf(message: Fields): MessageRole | undefined {
  const name = firstFilledText(message, ['role', 'type'])?.toLowerCase();
  const hasBody = 'role' in message || 'content' in message;
  return hasBody ? ROLES.get(name?.replace(/^messagerole\.|message(?:chunk)?$/, '') ?? '') : undefined;
}

/** The Responses API lists calls and their results between the messages. */
const isToolItem = ({ type }: Fields): boolean =>
  typeof type === 'string' && (CALL.test(type) || RESULT.test(type) || CALL_WITH_RESULT.test(type));

export function isMessage(item: unknown): boolean {
  const message = unwrapped(item);
  return roleOf(message) !== undefined || isToolItem(message);
}

function callPart(call: Fields): MessagePart {
  const fields = { ...call, ...asFields(call.function) };
  const input = firstValue(fields, ['arguments', 'args', 'input']);
  return { kind: 'call', id: firstFilledText(fields, CALL_ID), name: firstFilledText(fields, TOOL_NAME), input };
}

function resultParts(result: Fields): MessagePart[] {
  const given = firstValue(result, ['content', 'response', 'result', 'results', 'output', 'outputs', 'tool_result']);
  // The Vercel AI SDK wraps a result as {type, value}.
  const output = isFields(given) && 'type' in given && 'value' in given ? given.value : given;
  const part = (value: unknown): MessagePart => ({
    kind: 'result',
    id: firstFilledText(result, CALL_ID),
    name: firstFilledText(result, TOOL_NAME),
    output: value,
  });
  const blocks = asList(output).map(asFields);
  const isBlock = (block: Fields) =>
    Object.keys(block).length === 1
      ? 'text' in block || 'json' in block
      : /^(?:(?:input_)?(?:text|image|file)|document|(?:web_)?search_result)$/.test(String(block.type));
  if (blocks.length === 0 || !blocks.every(isBlock)) return [part(output)];
  return blocks.flatMap((block) => {
    const value = block.text ?? block.json;
    return value === undefined ? blockParts(block, 'user') : part(value);
  });
}

/** Anthropic's `document` and `search_result`. A PDF or an encrypted web result has no text to read. */
function documentPart(block: Fields): MessagePart {
  const source = asFields(block.source);
  const content = source.type === 'text' ? source.data : (source.content ?? block.content);
  const text = Array.isArray(content)
    ? content.flatMap((each) => asFilledText(asFields(each).text) ?? []).join('\n')
    : content;
  const shown = ['title', 'context'].flatMap((key) => (typeof block[key] === 'string' ? [[key, block[key]]] : []));
  const metadata = shown.length > 0 ? Object.fromEntries(shown) : undefined;
  return {
    kind: 'documents',
    documents: [{ id: firstFilledText(block, ['source', 'url']), text: asFilledText(text), metadata }],
  };
}

function blockParts(item: unknown, role: Exclude<MessageRole, 'tool'>, keys = PASSAGE_KEYS): MessagePart[] {
  if (typeof item === 'string') return [{ kind: 'text', role, text: item }];
  const block = asFields(item);
  const type = asFilledText(block.type) ?? 'text';
  // Bedrock and Gemini name a block by its only key.
  const call = firstValue(block, ['toolUse', 'functionCall', 'function_call']) ?? (CALL.test(type) ? block : undefined);
  const result =
    firstValue(block, ['toolResult', 'functionResponse', 'function_response']) ??
    (RESULT.test(type) ? block : undefined);
  if (call !== undefined) return [callPart(asFields(call))];
  if (result !== undefined) return resultParts(asFields(result));
  if (type === 'file_search_call') return [callPart(block), asPart(documentsIn(block.results, keys)) ?? UNREAD];
  if (CALL_WITH_RESULT.test(type))
    return [callPart({ name: type.replace(/^tool-/, ''), ...block }), ...resultParts(block)];
  if (type === 'document' || type.endsWith('search_result')) return [documentPart(block)];
  if (ATTACHMENT.test(type) || firstValue(block, ['image', 'document', 'inlineData', 'fileData']))
    return role === 'assistant' ? [] : [UNREAD];
  const text = firstValue(block, ['text', 'content', 'refusal']);
  return TEXT.test(type) && typeof text === 'string' && block.thought !== true ? [{ kind: 'text', role, text }] : [];
}

const asPart = (documents: LoggedPassage[] | undefined): MessagePart | undefined =>
  documents && { kind: 'documents', documents };

/** Citations split an answer into blocks in mid-sentence, so nothing goes between an assistant's blocks. */
function joined(parts: readonly MessagePart[]): MessagePart[] {
  const all: MessagePart[] = [];
  for (const part of parts) {
    const last = all.at(-1);
    if (part.kind !== 'text' || last?.kind !== 'text') all.push(part);
    else last.text += (part.role === 'assistant' ? '' : '\n') + part.text;
  }
  return all.filter((part) => part.kind !== 'text' || part.text.trim() !== '');
}

export function messageParts(item: unknown, keys = PASSAGE_KEYS): MessagePart[] {
  const message = unwrapped(item);
  const role = roleOf(message);
  if (role === undefined) return isToolItem(message) ? blockParts(message, 'assistant', keys) : [];
  const content = firstValue(message, ['content', 'parts', 'contents', 'blocks', 'text', 'refusal']);
  // Some instrumentations store a message's blocks as JSON text.
  const inner =
    typeof content === 'string' &&
    /^\[\s*\{/.test(content) &&
    /"type": ?"(?:text|tool_result|tool_use|document|search_result)"/.test(content)
      ? decoded(content)
      : content;
  const blocks = Array.isArray(inner) ? inner : [inner];
  if (role === 'tool') {
    // Langfuse logs the definitions of the tools as messages.
    if (isFields(content) && (content.type === 'function' || 'input_schema' in content)) return [];
    const results = blocks.flatMap((block) =>
      blockParts(isFields(block) ? { tool_call_id: message.tool_call_id, ...block } : block, 'user'),
    );
    return results.some(({ kind }) => kind === 'result')
      ? results.filter(({ kind }) => kind !== 'text')
      : resultParts({ ...message, content: inner });
  }
  const beside = asPart(documentsBeside(message, keys));
  const calls = firstValue({ ...asFields(message.additional_kwargs), ...message }, ['tool_calls', 'toolCalls']);
  return [
    ...(beside ? [beside] : []),
    ...joined(blocks.flatMap((block) => blockParts(block, role, keys))),
    ...[...asList(decoded(calls)), message.function_call].filter(isFields).map(callPart),
  ];
}
