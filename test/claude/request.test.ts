import { expect, it } from 'vitest';
import { inputBytes, toParams } from '../../src/claude/request.js';
import { requestProblem } from '../fakes/anthropic-rules.js';

const request = { model: 'claude-sonnet-4-6', maxTokens: 100, user: ['And in Spain?'], thinking: false };
const turnsOf = ({ messages }) => messages.map(({ role, content }) => `${role}: ${content[0].text}`);

it('sends earlier turns as messages, and counts them as input', () => {
  const history = [
    { role: 'user', content: 'Do you ship to France?' },
    { role: 'assistant', content: 'Yes.' },
  ] as const;
  expect(turnsOf(toParams({ ...request, history }))).toEqual([
    'user: Do you ship to France?',
    'assistant: Yes.',
    'user: And in Spain?',
  ]);
  expect(inputBytes({ ...request, history }) - inputBytes(request)).toBe(26);
});

it('makes a conversation with a greeting and an empty turn acceptable to the API', () => {
  const history = [
    { role: 'assistant', content: 'How can I help?' },
    { role: 'user', content: ' ' },
  ] as const;
  const params = toParams({ ...request, history });
  expect(requestProblem(params)).toBeUndefined();
  expect(turnsOf(params).slice(1)).toEqual(['assistant: How can I help?', 'user: And in Spain?']);
});
