import { expect, it } from 'vitest';
import { followsSource } from '../../src/gate/source-edits.js';

const query = 'How much is the Pro plan?';
const [OLD, NEW] = ['The Pro plan costs $7 a month.', 'The Pro plan costs $9 a month.'];
const page = (text) => [{ id: 'pricing.md', text: `${text} Prices include tax.` }];

it.each([
  [NEW, NEW, true],
  ['Pro costs $9 a month.', NEW, true],
  [OLD.replace('a month', 'per month'), OLD.replace('a month', 'per month'), true],
  [NEW, OLD, false],
  [NEW.replace('9', '90'), NEW, false],
  ['The Pro plan costs money each month.', NEW, false],
  ['Prices include tax of $9 always, too.', NEW, false],
  ['$9', NEW, false],
])('a fact reworded as "%s", where the source now says "%s", follows it: %s', (fact, source, follows) => {
  expect(followsSource(OLD, fact, { question: query, before: page(OLD), now: page(source) })).toBe(follows);
});
