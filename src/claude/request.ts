import type {
  MessageCreateParamsNonStreaming,
  MessageParam,
  TextBlockParam,
} from '@anthropic-ai/sdk/resources/messages';
import { takesThinkingBudget, thinksUnasked } from './models.js';

export interface Message {
  role: 'user' | 'assistant';
  content: string;
}

/** Everything that determines a reply. Its JSON is part of the cache key, so the order of its fields matters. */
export interface Request {
  model: string;
  maxTokens: number;
  system?: string;
  /** The earlier turns of a conversation, oldest first. Leave it out when there are none. */
  history?: readonly Message[];
  /** The blocks of the last user message, with what other requests may share first. */
  user: readonly string[];
  schema?: Record<string, unknown>;
  thinking: boolean;
}

/** Where to put prompt-cache breakpoints: after the system prompt, and after the first user block. */
export interface Breakpoints {
  system: boolean;
  firstBlock: boolean;
}

/** The least output limit of any current model. */
const MOST_TOKENS = 64_000;
const THINKING_ROOM = 8000;

/** `max_tokens` for a reply of up to `visible` tokens. Thinking counts toward the limit. */
export function roomFor(visible: number, model: string, thinking: boolean): number {
  return Math.min(MOST_TOKENS, Math.ceil(visible) + (thinking || thinksUnasked(model) ? THINKING_ROOM : 0));
}

export function withMoreRoom(request: Request): Request | undefined {
  if (request.maxTokens >= MOST_TOKENS) return undefined;
  return { ...request, maxTokens: Math.min(MOST_TOKENS, request.maxTokens * 4) };
}

export function inputBytes({ system = '', history = [], user, schema }: Request): number {
  const texts = [system, ...history.map(({ content }) => content), ...user, JSON.stringify(schema ?? '')];
  return texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0);
}

/** The API refuses lone surrogates. */
const block = (text: string, cached = false): TextBlockParam => ({
  type: 'text',
  text: text.toWellFormed(),
  ...(cached && { cache_control: { type: 'ephemeral' } }),
});

/** The API refuses an empty turn, and some endpoints refuse a conversation that opens with the assistant's greeting. */
function toMessages(history: readonly Message[], last: TextBlockParam[]): MessageParam[] {
  const turns = history.filter(({ content }) => content.trim() !== '');
  if (turns[0]?.role === 'assistant') turns.unshift({ role: 'user', content: '(The conversation begins.)' });
  return [...turns.map(({ role, content }) => ({ role, content: [block(content)] })), { role: 'user', content: last }];
}

/** The one shape that every current model accepts: no sampling settings, tools, effort or prefill. */
export function toParams(request: Request, breakpoints?: Breakpoints): MessageCreateParamsNonStreaming {
  const { model, maxTokens, system, history = [], user, schema, thinking } = request;
  const content = user.map((text, index) => block(text, index === 0 && breakpoints?.firstBlock));
  return {
    model,
    max_tokens: maxTokens,
    ...(system && { system: [block(system, breakpoints?.system)] }),
    messages: toMessages(history, content),
    ...(schema && { output_config: { format: { type: 'json_schema', schema } } }),
    ...(thinking && {
      thinking: takesThinkingBudget(model)
        ? { type: 'enabled', budget_tokens: THINKING_ROOM / 2 }
        : { type: 'adaptive' },
    }),
  };
}
