// What the Messages API refuses, as its documentation describes it.

const PARAMETERS = ['model', 'max_tokens', 'system', 'messages', 'output_config', 'thinking'];
const SCHEMA_KEYWORDS = [
  'type',
  'properties',
  'required',
  'additionalProperties',
  'items',
  'enum',
  'const',
  'description',
];

export const MODELS = {
  'claude-haiku-4-5': { thinking: ['enabled', 'disabled'], mostTokens: 64_000 },
  'claude-opus-4-5': { thinking: ['enabled', 'disabled'], mostTokens: 64_000 },
  'claude-sonnet-4-6': { thinking: ['adaptive', 'enabled', 'disabled'], mostTokens: 128_000 },
  'claude-opus-4-8': { thinking: ['adaptive', 'disabled'], mostTokens: 128_000 },
  'claude-sonnet-5': { thinking: ['adaptive', 'disabled'], mostTokens: 128_000, thinksUnasked: true },
  'claude-sonnet-5-6': { thinking: ['adaptive'], mostTokens: 128_000, thinksUnasked: true },
  'claude-fable-5-2': { thinking: ['adaptive'], mostTokens: 128_000, thinksUnasked: true },
  // A model that is newer than our price table.
  'claude-future-9': { thinking: ['adaptive'], mostTokens: 128_000, thinksUnasked: true },
};

export const blocksOf = (content = []) => (typeof content === 'string' ? [{ type: 'text', text: content }] : content);

function schemaProblem(schema) {
  const keyword = Object.keys(schema).find((key) => !SCHEMA_KEYWORDS.includes(key));
  if (keyword) return `output_config.format.schema: "${keyword}" is not supported`;
  if (schema.type === 'object' && schema.additionalProperties !== false) {
    return 'output_config.format.schema: objects need additionalProperties: false';
  }
  return [...Object.values(schema.properties ?? {}), ...(schema.items ? [schema.items] : [])]
    .map(schemaProblem)
    .find(Boolean);
}

/** Why a request gets a 400, or undefined. */
export function requestProblem(params) {
  const { max_tokens, messages, system, thinking, output_config } = params;
  const model = MODELS[params.model];
  const extra = Object.keys(params).find((key) => !PARAMETERS.includes(key));
  if (extra) return `${extra}: Extra inputs are not permitted`;
  if (!Number.isInteger(max_tokens) || max_tokens < 1 || max_tokens > model.mostTokens)
    return 'max_tokens: out of range';
  if (messages?.at(-1)?.role !== 'user') return 'messages: the conversation must end with a user message';
  if (messages[0].role !== 'user') return 'messages: the first message must use the "user" role';
  if (messages.some(({ role }) => role !== 'user' && role !== 'assistant')) return 'messages: unexpected role';
  const blocks = [...blocksOf(system), ...messages.flatMap(({ content }) => blocksOf(content))];
  if (blocks.some(({ text }) => text.trim() === '')) return 'messages: text content blocks must not be empty';
  if (blocks.some(({ text }) => !text.isWellFormed())) return 'The request body is not valid JSON: no low surrogate';
  if (blocks.filter((block) => block.cache_control).length > 4) return 'At most 4 blocks may have cache_control';
  if (thinking && !model.thinking.includes(thinking.type)) return `thinking.type: ${thinking.type} is not supported`;
  if (thinking?.type === 'enabled' && !(thinking.budget_tokens >= 1024 && thinking.budget_tokens < max_tokens)) {
    return 'thinking.budget_tokens: must be at least 1024 and less than max_tokens';
  }
  if (!output_config) return undefined;
  const { type, schema, ...rest } = output_config.format;
  return type !== 'json_schema' || Object.keys(rest).length > 0
    ? 'output_config.format: invalid'
    : schemaProblem(schema);
}
