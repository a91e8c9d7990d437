import * as z from 'zod';

const amount = z.number().nonnegative();

/** What is kept of a response. The cache stores this shape. */
export const replySchema = z.object({
  text: z.string(),
  stopReason: z.string(),
  refusalCategory: z.string().optional(),
  /** Whether the response had a thinking block. */
  thought: z.boolean(),
  tokens: z.object({
    input: amount,
    output: amount,
    cacheWrite: amount,
    cacheRead: amount,
    isUsOnly: z.boolean().optional(),
  }),
  /** How long the request took; null in a batch. */
  ms: amount.nullable(),
});

export type Reply = z.infer<typeof replySchema>;

const messageSchema = z.object({
  content: z.array(z.object({ type: z.string(), text: z.string().optional() })),
  stop_reason: z.string().nullish(),
  stop_details: z.object({ category: z.string().nullish() }).nullish(),
  usage: z.object({
    input_tokens: amount,
    output_tokens: amount,
    cache_creation_input_tokens: amount.nullish(),
    cache_read_input_tokens: amount.nullish(),
    inference_geo: z.string().nullish(),
  }),
});

/** A refusal that comes before any output is free, except in these categories. */
const BILLED_REFUSALS = ['bio', 'frontier_llm', 'reasoning_extraction'];

/** Under a schema, some models on Bedrock fill the rest of their room with blanks. More room would only cost more. */
const PADDING = /^[\s\u200b-\u200d\u2060]{200}$/;

/** Undefined when the body is not a message, as when a proxy answers 200 with a page of HTML. */
export function toReply(body: unknown, ms: number | null): Reply | undefined {
  const message = messageSchema.safeParse(body).data;
  if (!message) return undefined;
  const { content, usage } = message;
  const text = content.map((block) => (block.type === 'text' ? (block.text ?? '') : '')).join('');
  const isPadded = message.stop_reason === 'max_tokens' && PADDING.test(text.slice(-200));
  const reply = {
    text,
    stopReason: isPadded ? 'padded' : (message.stop_reason ?? 'none'),
    refusalCategory: message.stop_details?.category ?? undefined,
    thought: content.some((block) => block.type === 'thinking' || block.type === 'redacted_thinking'),
    tokens: {
      input: usage.input_tokens,
      output: usage.output_tokens,
      cacheWrite: usage.cache_creation_input_tokens ?? 0,
      cacheRead: usage.cache_read_input_tokens ?? 0,
      ...(usage.inference_geo === 'us' && { isUsOnly: true }),
    },
    ms,
  };
  const isEmpty = reply.text === '' && (!reply.thought || usage.output_tokens === 0);
  const isFree = reply.stopReason === 'refusal' && isEmpty && !BILLED_REFUSALS.includes(reply.refusalCategory ?? '');
  return isFree ? { ...reply, tokens: { input: 0, output: 0, cacheWrite: 0, cacheRead: 0 } } : reply;
}

/** Why a reply that did not end normally cannot be used; undefined when it did. */
export function abnormalEnd({ stopReason, refusalCategory }: Reply): string | undefined {
  switch (stopReason) {
    case 'end_turn':
      return undefined;
    case 'max_tokens':
      return 'the reply was cut off at max_tokens';
    case 'padded':
      return 'the model filled its reply with blanks up to max_tokens. If that recurs, choose a newer model';
    case 'refusal':
      return `the model declined to reply (stop reason refusal${refusalCategory ? `, category ${refusalCategory}` : ''}). It usually declines the same request again, so choose another model, or reword the case`;
    case 'model_context_window_exceeded':
      return "the case is too large for the model's context window; use fewer or shorter passages";
    default:
      return `the reply ended with stop reason ${stopReason}`;
  }
}
