import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { judgeOffline } from '../../src/judge/offline/judge.js';

const POLICY = [
  'Returns are accepted within 30 days of delivery. Refunds take 5 business days. Sale items are not refundable.',
  "Gift cards never expire. We don't ship to islands. Standard shipping costs $1,200.50 for pianos.",
  'The warehouse is in Leeds. Members can collect orders there.',
];

const judge = (answer: string, texts = POLICY, query = 'What is the policy?') =>
  judgeOffline({ query, answer, passages: texts.map((text, at) => ({ id: `doc${at + 1}`, text })) });
const verdicts = (...input: Parameters<typeof judge>) => judge(...input).claims.map((claim) => claim.verdict);
const evidence = (...input: Parameters<typeof judge>) =>
  judge(...input).claims.flatMap((claim) => claim.evidence.map(({ text }) => text));

describe('support', () => {
  it('gives each claim its place, its text without markup and its evidence', () => {
    expect(judge('Here is the policy:\n- **Gift cards** never expire [P2].\n- Pets travel in Zurich trams.')).toEqual({
      claims: [
        {
          sentence: 2,
          start: 20,
          end: 55,
          claim: 'Gift cards never expire.',
          verdict: 'supported',
          evidence: [{ passage: 'doc2', passage_number: 2, start: 0, end: 24, text: 'Gift cards never expire.' }],
        },
        {
          sentence: 3,
          start: 56,
          end: 86,
          claim: 'Pets travel in Zurich trams.',
          verdict: 'unsupported',
          evidence: [],
        },
      ],
      reasoning: 'The passages cover 1 of 2 claims. They never mention "Pets", "travel", "Zurich", "trams".',
    });
  });

  it.each([
    'According to passage 1, a refund usually takes five business days.',
    'We accept a return within thirty days of its delivery.',
    'Shipping a piano costs $1200.50.',
    'Sale items are non-refundable.',
    'No sale items are refundable.',
    'Gift cards do not expire.',
    'No, we do not ship to islands.',
    'Members can not only collect orders there.',
  ])('accepts the paraphrase "%s"', (answer) => {
    expect(verdicts(answer)).toEqual(['supported']);
  });

  it('cites only the sentences that contribute', () => {
    expect(evidence('Returns are accepted within 30 days, and gift cards never expire.')).toEqual([
      'Returns are accepted within 30 days of delivery.',
      'Gift cards never expire.',
    ]);
  });

  it.each([
    ['material', 'Refunds come with a handwritten apology and a voucher.'],
    ['a figure', 'Members can collect orders at the Leeds warehouse after 14:00.'],
    ['a name', 'The warehouse is in Bristol.'],
  ])('rejects added %s', (_, answer) => {
    expect(verdicts(answer)).toEqual(['unsupported']);
  });

  it('allows an answer one loose sentence, but not many', () => {
    const loose = 'Members can collect orders at the Leeds warehouse, a roomy brick building near town.';
    expect(verdicts(loose)).toEqual(['supported']);
    expect(verdicts(`${loose} ${loose} ${loose}`)).toEqual(['supported', 'unsupported', 'unsupported']);
  });

  it("lets an answer frame a finding in the query's words, but not merely echo them", () => {
    const query = 'Is the big northern overflow storage warehouse heated?';
    expect(verdicts('The big northern overflow storage warehouse is in Leeds.', POLICY, query)).toEqual(['supported']);
    expect(verdicts('The big northern overflow storage warehouse is heated.', POLICY, query)).toEqual(['unsupported']);
  });

  it.each(['Refunds take 5 days.', 'Yes', '5'])('supports nothing without passages: %s', (answer) => {
    expect(judge(answer, [], 'Do refunds take 5 days?')).toMatchObject({
      claims: [{ verdict: 'unsupported', evidence: [] }],
      reasoning: 'There are no passages, so nothing supports the answer.',
    });
  });
});

describe('contradiction', () => {
  it.each([
    ['Refunds take 7 business days.', 'Refunds take 5 business days.'],
    ['Refunds take seven business days.', 'Refunds take 5 business days.'],
    ['Refunds take 5 weeks.', 'Refunds take 5 business days.'],
    ['Refunds take 30 business days.', 'Refunds take 5 business days.'],
    ['Returns are not accepted within 30 days of delivery.', 'Returns are accepted within 30 days of delivery.'],
    ['Members can’t collect orders there.', 'Members can collect orders there.'],
    ['Members cannot collect orders.', 'Members can collect orders there.'],
    ['Sale items are refundable.', 'Sale items are not refundable.'],
    ['Gift cards expire.', 'Gift cards never expire.'],
    ['We ship to islands.', "We don't ship to islands."],
  ])('shows what the passage says against "%s"', (answer, said) => {
    expect(judge(answer)).toMatchObject({
      claims: [{ verdict: 'contradicted', evidence: [{ text: said }] }],
      reasoning: 'The passages cover 0 of 1 claim and contradict 1.',
    });
  });

  const long =
    'Customers who have not opened the box may return a printer within 30 days to any branch, ' +
    'but ink is not refundable, and the courier collects bulky parcels within 4 days at no charge.';

  it.each([
    ['have not opened', 'have opened'],
    ['may return', 'may not return'],
    ['is not', 'is'],
    ['collects', "doesn't collect"],
    ['30 days', '4 days'],
    ['4 days', '14 days'],
  ])('finds "%s" turned into "%s" in a long sentence', (from, to) => {
    expect(verdicts(long.replace(from, to), [long])).toEqual(['contradicted']);
  });

  it.each([long, 'The courier collects bulky parcels within 4 days.', "Ink isn't refundable."])(
    'ignores negations in other clauses: %s',
    (answer) => {
      expect(verdicts(answer, [long])).toEqual(['supported']);
    },
  );

  it('tells apart neighbouring sentences that differ in little else', () => {
    const plans = [
      'The Free plan does not include backups. The Pro plan includes backups. Free has 2 seats. Pro has 9 seats.',
    ];
    expect(verdicts('The Pro plan includes backups. Free has 2 seats and Pro has 9 seats.', plans)).toEqual([
      'supported',
      'supported',
    ]);
    expect(verdicts('The Free plan includes backups. Pro has 2 seats.', plans)).toEqual([
      'contradicted',
      'contradicted',
    ]);
  });

  it('reads "avoid" and "un-" as the negations that they paraphrase', () => {
    expect(verdicts('Do not freeze the dough.', ['Avoid freezing the dough.'])).toEqual(['supported']);
    expect(verdicts('Parking is unavailable.', ['Parking is not available.'])).toEqual(['supported']);
    expect(verdicts('Parking is unavailable.', ['Parking is available.'])).toEqual(['contradicted']);
  });
});

describe('what is a claim', () => {
  it('shows links, images and tags as they were written', () => {
    const answer = 'Zebras dance at ![the zoo](https://a.example/x.png) </details> nightly.';
    expect(judge(answer).claims).toMatchObject([{ claim: answer, verdict: 'unsupported' }]);
  });

  it.each([
    '',
    "I don't know.",
    'I’m sorry, but I cannot answer that from the given context.',
    'The passages do not say how long delivery takes.',
    "Unfortunately, the provided documents don't mention pets.",
    'Unable to answer based on the given passages.',
    'There is no information about pets in the context. Please contact our support team.',
    'That is not covered in the documents, so I cannot say.',
    "I don't have enough information to answer this question.",
    'I have no information about the 2023 and 2024 prices.',
    'Hello! Thanks for asking. What would you like to know?',
    'Sure, I can help with that. Here is the answer:',
    'If you have any other questions, feel free to ask.',
    '抱歉，我不知道。',
  ])('finds none in %j', (answer) => {
    expect(judge(answer)).toEqual({ claims: [], reasoning: 'The answer makes no factual claim.' });
  });

  it.each([
    "The passages don't say, but it is 12 weeks.",
    "I don't know for sure, it is probably 12 weeks.",
    'Although the context does not mention it, pets travel free.',
    'I have no information about that and the pool costs 90 euros.',
    'No tengo información sobre eso y la piscina cuesta 90 euros.',
    'Great question, pets travel free!',
    'No personal information is stored.',
    'Signatures are not required in the document.',
    "I don't know. Please contact 555 0100.",
    'Pets travel for 12 euros, as follows:\nHope this helps.',
  ])('finds the assertion in %j', (answer) => {
    expect(verdicts(answer)).toEqual(['unsupported']);
  });

  it('skips headings, table heads and lead-ins, and judges rows and items', () => {
    const answer =
      '## Overview\nHere are 2 rules:\n| Topic | Rule |\n|---|---|\n| Refunds | 5 days |\n1. gift cards never expire';
    expect(judge(answer).claims.map(({ claim, verdict }) => [claim, verdict])).toEqual([
      ['| Refunds | 5 days |', 'supported'],
      ['gift cards never expire', 'supported'],
    ]);
  });
});

describe('a bare answer', () => {
  it.each([
    ['How many business days do refunds take?', '5', 'supported'],
    ['How many business days do refunds take?', 'Five days.', 'supported'],
    ['How many business days do refunds take?', '35.', 'contradicted'],
    ['How many business days do refunds take?', '30', 'contradicted'],
    ['Where is the warehouse?', 'Leeds', 'supported'],
    ['Where is the warehouse?', 'Paris', 'unsupported'],
    ['Who issues the gift cards?', 'Leeds', 'unsupported'],
    ['Can members collect orders?', 'Yes', 'supported'],
    ['Can members collect orders?', 'No.', 'contradicted'],
    ['Are sale items refundable?', 'No', 'supported'],
    ['Are sale items refundable?', 'Yes. Hope this helps!', 'contradicted'],
    ['Are sale items refundable?', 'Yes, they are.', 'contradicted'],
    ['How long do refunds take?', '3', 'contradicted'],
    ['How many days do refunds take?', '35. Refunds take a few business days.', 'unsupported'],
    ['Can pets travel?', 'Yes', 'unsupported'],
    ['Can pets travel?', 'No', 'unsupported'],
  ])('is read with the query: %s %s', (query, answer, verdict) => {
    expect(verdicts(answer, POLICY, query)).toEqual([verdict]);
  });
});

describe('other languages', () => {
  it.each([
    ['Chinese', '退款需要五天到账。特价商品不能退货。', '退款5天到账。', '特价商品能退货。', '会员赠送免费咖啡。'],
    [
      'Japanese',
      '返金には5日かかります。セール品は返品できません。',
      '返金は5日かかります。',
      'セール品は返品できます。',
      '会員は駐車場が無料です。',
    ],
    ['Thai', 'การคืนเงินใช้เวลา 5 วันทำการ', 'คืนเงินใช้เวลา 5 วัน', 'การคืนเงินใช้เวลา 9 วันทำการ', 'สมาชิกดื่มกาแฟฟรี'],
    [
      'French',
      "Les soldes ne sont pas remboursés. L'envoi est gratuit.",
      "L'envoi est gratuit.",
      'Les soldes sont remboursés.',
      'Le café est offert.',
    ],
  ])('judges %s', (_, passage, kept, changed, added) => {
    expect([kept, changed, added].flatMap((answer) => verdicts(answer, [passage]))).toEqual([
      'supported',
      'contradicted',
      'unsupported',
    ]);
  });
});

it('gives verbatim evidence for every verdict but "unsupported", whatever the text', () => {
  const word = fc.oneof(
    fc.constantFrom('tea', 'is', 'not', 'free', '5', '7', 'days', '.', '\n', 'No', '[P1]', '不', 'but', ':'),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const text = fc.array(word).map((words) => words.join(' '));
  fc.assert(
    fc.property(text, fc.array(text, { maxLength: 3 }), text, (answer, texts, query) => {
      for (const claim of judge(answer, texts, query).claims) {
        expect(claim.evidence.length === 0).toBe(claim.verdict === 'unsupported');
        for (const { passage_number, start, end, text } of claim.evidence) {
          expect(texts[passage_number - 1]?.slice(start, end)).toBe(text);
        }
      }
    }),
    { seed: 3, numRuns: 500 },
  );
});
