import { describe, expect, it } from 'vitest';
import { classifyQuestion } from '../../src/generate/draft.js';
import { KnownCases } from '../../src/generate/known-cases.js';
import { screenDraft } from '../../src/generate/screen.js';
import { toCase } from '../../src/generate/to-case.js';
import { splitSentences } from '../../src/judge/sentences.js';

const REFUNDS = `## Refund window
Default: 30 days
Card refunds reach your account within 5 working days of approval.
Sale items cannot be returned.
Gift cards are sent by email.`;

function draft(query, fact, numbers, { text = REFUNDS, history = [] } = {}) {
  const passage = { id: 'a.md#top', file: 'a.md', title: 'Shop', text };
  const sentences = numbers.map((number) => ({ ...splitSentences(text)[number - 1], passage }));
  return { kind: 'one-passage', query, history, passages: [passage], facts: [{ text: fact, sentences }] };
}
const WHEN = 'When do I get my money back?';

it('needs two passages only when a fact rests on each', () => {
  const [refund] = draft(WHEN, 'Card refunds arrive within 5 working days.', [3]).facts;
  const [fee] = draft(WHEN, 'A refund by cheque costs 2 euros.', [1], {
    text: 'A refund by cheque costs 2 euros.',
  }).facts;
  const mentioned = { ...refund, sentences: [...refund.sentences, ...fee.sentences] };
  expect([[refund, fee], [mentioned]].map((facts) => classifyQuestion({ history: [], facts }))).toEqual([
    'two-passages',
    'one-passage',
  ]);
});

describe('a fact', () => {
  it.each([
    ['in its own words', 'Card refunds arrive within five working days.', [3]],
    ['that needs its heading', 'The refund window is 30 days by default.', [2]],
    ['that denies', "Sale items can't be returned.", [4]],
  ])('is kept %s', (_, fact, numbers) => {
    expect(screenDraft(draft(WHEN, fact, numbers))).toBeUndefined();
  });

  it.each([
    ['names the wrong sentence', 'Card refunds reach your account within 5 working days.', [5]],
    ["takes another sentence's figure", 'Card refunds reach your account within 30 working days.', [3]],
    ['adds a condition', 'Card refunds reach your account within 5 working days for premium members.', [3]],
    ['adds a name', 'Card refunds reach your PayPal account within 5 working days.', [3]],
    ['drops a negation', 'Sale items can be returned.', [4]],
    ['adds a negation', 'Gift cards are not sent by email.', [5]],
  ])('is unfounded when it %s', (_, fact, numbers) => {
    expect(screenDraft(draft(WHEN, fact, numbers))).toBe('unfounded');
  });

  it.each([
    [
      'Wann bekomme ich mein Geld?',
      'Erstattungen dauern nach der Genehmigung 5 Werktage.',
      'Eine Erstattung dauert 5 Werktage.',
    ],
    ['お金はいつ戻りますか？', '返金は承認から5営業日以内に行われます。', '返金は5営業日以内に行われる。'],
    [
      'Когда вернут деньги?',
      'Возвраты выполняются в течение 5 рабочих дней.',
      'Возврат выполняется в течение 5 рабочих дней.',
    ],
  ])('is checked in the language of "%s"', (query, text, fact) => {
    const flaws = [fact, fact.replace('5', '9')].map((each) => screenDraft(draft(query, each, [1], { text })));
    expect(flaws).toEqual([undefined, 'unfounded']);
  });
});

describe('a question', () => {
  const FACT = 'Card refunds reach your account within 5 working days.';

  it.each([
    'Is it 5 working days until a refund reaches my card account?',
    'Why do card refunds reach your account within 5 working days of approval?',
    'What does the passage say about my money?',
  ])('gives its answer away: %s', (query) => {
    expect(screenDraft(draft(query, FACT, [3]))).toBe('giveaway');
  });

  it('gives its answer away in an earlier turn', () => {
    expect(screenDraft(draft('And when?', FACT, [3], { history: [{ role: 'assistant', content: FACT }] }))).toBe(
      'giveaway',
    );
  });

  it('may lack only a figure, or quote a message', () => {
    expect(
      screenDraft(draft('In how many working days does a card refund reach my account?', FACT, [3])),
    ).toBeUndefined();
    const text = 'If you see the card on file could not be charged this month, call your bank.';
    const query = 'It says "the card on file could not be charged this month". What now?';
    expect(screenDraft(draft(query, 'Call your bank.', [1], { text }))).toBeUndefined();
  });
});

it('knows a repeat by its question or by its facts, and a follow-up by its conversation', () => {
  const known = new KnownCases(['gone']);
  const after = (content) => [{ role: 'user', content }];
  known.add({ id: 'a', query: 'How long do card refunds take?', expected_facts: ['Refunds take 5 days.'] });
  known.add({ id: 'b', history: after('Can I export invoices?'), query: 'What does it cost?' });
  const flaws = [
    { query: 'how long does a card refund take' },
    { query: WHEN, expected_facts: ['A refund takes five days.'] },
    { id: 'gone', query: 'Who are you?' },
    { query: 'How long do cash refunds take?', expected_facts: ['Cash refunds take 2 days.'] },
    { history: after('Is there live chat?'), query: 'What does it cost?' },
  ].map((each) => known.screen({ id: 'new', ...each }));
  expect(flaws).toEqual(['duplicate', 'duplicate', 'deleted', undefined, undefined]);
});

describe('the expected passage', () => {
  const quotations = (...args) => toCase(draft(WHEN, ...args), 'model').expected_passages;

  it("is the fact's main sentence", () => {
    expect(quotations('Card refunds take 5 working days.', [1, 3])).toEqual([REFUNDS.split('\n')[2]]);
  });

  it('is not the heading above that sentence, however well it matches', () => {
    expect(quotations('The refund window is 5 days.', [1, 3])).toEqual([REFUNDS.split('\n')[2]]);
  });

  it('takes in the lines around a sentence that is too short to tell apart', () => {
    expect(quotations('Gift cards are sent by email.', [5])).toEqual([REFUNDS.split('\n').slice(3).join('\n')]);
  });

  it('is one sentence of a long table row', () => {
    const wanted = 'Refunds to a card take five working days.';
    const text = `| Help | ${'Orders ship on the next day. '.repeat(8)}${wanted} Ask us. |`;
    expect(quotations('Card refunds take five days.', [1], { text })).toEqual([wanted]);
  });
});
