import { describe, expect, it } from 'vitest';
import { placeOfExpected } from '../../src/run/retrieval.js';

const KEY = 'Annual plans can be refunded within 30 days of purchase.';
const FOOTER = 'If you have any further questions, our friendly team is happy to help you at any hour.';
const INTRO = 'We want you to be happy with everything that you buy from us.';
const PAGE = `${INTRO} ${KEY} ${FOOTER}`;

function isFound(expectation, text, { id = 'chunk-9', query = 'Can I get a refund on an annual plan?' } = {}) {
  return placeOfExpected({ query, ...expectation }, [{ id, text }], 3) === 0;
}

describe.each([
  ['a quotation', { expected_passages: [KEY] }],
  ['a whole text', { expected_passages: [PAGE] }],
  ["the case's own passage", { expected_passages: ['a.md#1'], passages: [{ id: 'a.md#1', text: PAGE }] }],
])('%s', (_, expectation) => {
  it.each([
    ['a copy edit', PAGE.replace('can be', 'may be').replace('happy', 'pleased')],
    ['a smaller chunk', KEY],
    ['a larger chunk', `# Billing\nPrices include tax.\n${PAGE}\nInvoices are sent monthly.`],
    ['a chunk that is cut elsewhere, and edited', `Prices include tax. ${INTRO} ${KEY.replace('purchase', 'payment')}`],
  ])('is found in %s', (_, text) => {
    expect(isFound(expectation, text)).toBe(true);
  });

  it.each([
    ['a page with the same header and footer', `${INTRO} Gift cards never expire. ${FOOTER}`],
    ['the sibling page', PAGE.replace('Annual', 'Monthly')],
    ['a page with another figure', PAGE.replace('30', '14')],
  ])('is not found in %s', (_, text) => {
    expect(isFound(expectation, text)).toBe(false);
  });
});

it('goes by overlap when no sentence has a word of the question', () => {
  const expectation = { expected_passages: [PAGE] };
  const found = (text) => isFound(expectation, text, { query: 'Money back?' });
  expect([found(`${KEY} ${FOOTER} Thanks.`), found('Gift cards never expire, and work in all our shops.')]).toEqual([
    true,
    false,
  ]);
});

it('finds a short quotation, but not a mention of a title where passages go by titles', () => {
  expect(isFound({ expected_passages: ['within 30 days'] }, PAGE)).toBe(true);
  expect(isFound({ expected_passages: ['Refund policy'] }, 'See the refund policy.', { id: 'Gift cards' })).toBe(false);
});

it('takes a chunk for its document, and not for another chunk of it', () => {
  const found = (expected) => isFound({ expected_passages: [expected] }, 'Text.', { id: 'a.md#12' });
  expect([found('a.md'), found('a.md#1'), found('a')]).toEqual([true, false, false]);
});
