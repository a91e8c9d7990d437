import { expect, it } from 'vitest';
import { holdsCopyEdit } from '../../src/text/copy-edits.js';

const SENTENCE = 'Annual plans of the Team tier can be refunded within 5 days.';
const holds = (text) => holdsCopyEdit(`Billing. ${text} Ask us.`, SENTENCE, 'Is my annual plan refundable?');

it.each([
  SENTENCE.replace('can', 'may'),
  SENTENCE.replace('be refunded', 'be fully refunded'),
  SENTENCE.replace('of the ', 'in '),
  SENTENCE.replace('5', 'five'),
  SENTENCE.replace('days', 'business days'),
  SENTENCE.replace('plans', 'plan').replace('Team', '[Team](/team)'),
])('takes "%s" for a copy edit', (text) => {
  expect(holds(text)).toBe(true);
});

it.each([
  SENTENCE.replace('5', '50'),
  SENTENCE.replace('can', 'cannot'),
  SENTENCE.replace('can', "can't"),
  SENTENCE.replace('Team', 'Solo'),
  SENTENCE.replace('Annual', 'Monthly'),
  'Within 5 days, refunded be can tier Team the of plans annual.',
])('does not take "%s" for one', (text) => {
  expect(holds(text)).toBe(false);
});
