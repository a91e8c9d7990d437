import { expect, it } from 'vitest';
import { holdsQuotation } from '../../src/text/quotation.js';

const QUOTE = "Run link <name> & we'll refund the order within 5 days.";

it.each([
  ['among other sentences', `Refunds\n\nAsk us. ${QUOTE} Thanks.`],
  [
    'as Markdown',
    "Run `link <name>` & we'll [refund](/refunds.md) the\n**order** ![icon](a.png) within [5 days][sla].",
  ],
  [
    'as HTML',
    '<p>Run <code>link &lt;name&gt;</code> &amp; we&#39;ll <a href="/x">refund</a> the order within 5 days.</p>',
  ],
  ['hyphenated, with curly quotes', 'RUN link <name> & we’ll re-\nfund the order within 5 days'],
  ['cut off at its end', "Ask us. Run link <name> & we'll refund the order"],
  ['cut off at its start', 'refund the order within 5 days. Thanks.'],
])('finds a quotation %s', (_, text) => {
  expect(holdsQuotation(text, QUOTE)).toBe(true);
});

it.each([
  ['another number', QUOTE.replace('5', '50')],
  ['another word', `Ask us. ${QUOTE.replace('refund', 'ship')}`],
  ['the same opening', "Run link <name> & we'll refund the order never."],
  ['less than half of it', 'within 5 days. Thanks.'],
  ['no text', ''],
])('does not find it in a passage with %s', (_, text) => {
  expect(holdsQuotation(text, QUOTE)).toBe(false);
});

it('does not take an address in angle brackets for a tag', () => {
  expect(holdsQuotation('Report bugs: <https://example.com/issues>', 'Report bugs: https://example.com/issues')).toBe(
    true,
  );
  expect(holdsQuotation('Report bugs: <https://example.com/forums>', 'Report bugs: https://example.com/issues')).toBe(
    false,
  );
});

it('finds lines with list markers between them', () => {
  const text = 'To export:\n1. Open the settings.\n2. Choose a format.';
  expect(holdsQuotation(text, 'To export:\n- Open the settings.\n- Choose a format.')).toBe(true);
  expect(holdsQuotation(text, 'To export:\n- Open the settings.\n- Choose a folder.')).toBe(false);
});

it('takes a text without spaces for an id', () => {
  expect(holdsQuotation('See docs/refunds-and-returns-in-europe.md.', 'docs/refunds-and-returns-in-europe.md')).toBe(
    false,
  );
});

it.each([
  ['Pro costs $7.', 'Solo is free. Pro costs **$7** a month.', true],
  ['Pro costs $7.', 'Pro costs $70.', false],
  ['Pro costs $7.', 'Pro costs $7.50.', false],
  ['Apple Pay', 'We accept Apple Pay.', true],
  ['Apple Pay', 'Pineapple payments are due.', false],
  ['退款需要5天', '我们的退款需要5天。', true],
])('looks for the short quotation "%s" word for word in "%s"', (quotation, text, isFound) => {
  expect(holdsQuotation(text, quotation)).toBe(isFound);
});
