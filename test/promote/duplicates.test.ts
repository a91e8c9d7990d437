import { expect, it } from 'vitest';
import { findRepeats } from '../../src/promote/duplicates.js';

const isRepeat = async (query, known) =>
  (await findRepeats([{ id: 'new', query }], [{ id: 'old', query: known }])).repeats.size === 1;

it.each([
  ['How do I get a refund?', 'how can i get refunds'],
  ['Can I export my invoices as PDF files?', 'Export invoices as PDF'],
  ['Reset the password of jo@web.de', 'Reset the password of sam7@example.com'],
  ['退款需要几天？', '退款需要几天'],
])('by their words, "%s" repeats "%s"', async (query, known) => {
  expect(await isRepeat(query, known)).toBe(true);
});

it.each([
  ['Can I get a refund on an annual plan after the trial?', 'Can I get a refund on a monthly plan after the trial?'],
  ['When is support open?', 'Where is support open?'],
  ['Why was my card charged?', 'Why was my card not charged?'],
  ['What is new in version 2 of the mobile app?', 'What is new in version 3 of the mobile app?'],
  ['Who are you?', 'What is it?'],
])('by their words, "%s" does not repeat "%s"', async (query, known) => {
  expect(await isRepeat(query, known)).toBe(false);
});
