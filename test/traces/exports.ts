// Builders for small exports, and the ways to read one.
import { readAudit } from '../../src/commands/audit-source.js';
import { folder } from '../support/folder.js';

export const QUESTION = 'How long do refunds take?';
export const POLICY = 'Refunds are paid within five working days.';
export const ANSWER = 'Refunds take five working days.';
export const TRACE_ID = '0af7651916cd43dd8448eb211c80319c';
export const TIME = '2026-03-01T09:00:00.000Z';
export const PLAIN = { query: QUESTION, passages: [POLICY], answer: ANSWER };

export const json = JSON.stringify;
export const lines = (records) => records.map((record) => `${json(record)}\n`).join('');
export const user = (content) => ({ role: 'user', content });
export const assistant = (content) => ({ role: 'assistant', content });
export const system = (content) => ({ role: 'system', content });
export const CALL = { ...assistant(null), tool_calls: [{ id: 'c', function: { name: 'search', arguments: '{}' } }] };

export const at = (seconds) => new Date(Date.parse(TIME) + seconds * 1000).toISOString();
export const spanId = (number) => number.toString(16).padStart(16, '0');

/** Span 1 is the root. The others are its children, and run one after another in the order of their numbers. */
export const span = (number, attributes, more = {}) => ({
  trace_id: TRACE_ID,
  span_id: spanId(number),
  parent_id: number === 1 ? null : spanId(1),
  name: `step ${number}`,
  start_time: at(number - 1),
  end_time: at(number === 1 ? 50 : number - 0.5),
  attributes,
  ...more,
});

/** The attributes of a span under OpenInference. */
export const step = (kind, input, output) => ({
  'openinference.span.kind': kind,
  ...(input !== undefined && { 'input.value': typeof input === 'string' ? input : json(input) }),
  ...(output !== undefined && { 'output.value': typeof output === 'string' ? output : json(output) }),
});
export const retriever = (documents = [POLICY]) => step('RETRIEVER', QUESTION, documents);
export const llm = (answer = ANSWER, messages = [user(QUESTION)]) => step('LLM', messages, answer);

export const read = (files, options = {}, context = {}) =>
  readAudit({ paths: ['.'], cwd: folder(files), sample: 200, ...options }, context);

export async function caseOf(records, options = {}) {
  const { cases } = await read({ 'export.jsonl': lines(records) }, options);
  if (cases.length !== 1) throw new Error(`Expected one case, and got ${cases.length}.`);
  return cases[0];
}

export const gist = ({ query, passages, answers }) => ({
  query,
  passages: passages.map(({ text }) => text),
  answer: answers.get('recorded'),
});
export const gistOf = async (records, options = {}) => gist(await caseOf(records, options));

/** The reasons given for an export in which nothing can be judged. */
export const whyNot = (records, options = {}) =>
  read({ 'export.jsonl': lines(records) }, options).then(
    ({ cases }) => `judged ${json(cases.map(gist))}`,
    ({ message }) => [...message.matchAll(/^- (.*?) \(\d+\)/gm)].map(([, reason]) => reason).join(', '),
  );
