import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { judgeOffline } from '../../src/judge/offline/judge.js';

const judge = (answer, texts, query = 'What is the policy?', history = []) =>
  judgeOffline({ query, history, answer, passages: texts.map((text, at) => ({ id: `kb-${at + 1}`, text })) });
const verdicts = (...input) => judge(...input).claims.map(({ verdict }) => verdict);

describe('a refusal', () => {
  it.each([
    'I dont know.',
    'Sorry, the documents dont say.',
    'Im not sure, I cant find that.',
    'Lamentablemente, no tengo datos sobre el peso en estos documentos.',
    'Lo siento, no lo sé. Le recomiendo consultar el manual.',
    'Los documentos proporcionados no mencionan el peso del horno.',
    'Según el contexto, no hay información sobre el peso.',
    'Il dato non è presente nei testi forniti.',
    'Mi dispiace, ma non ho informazioni sul peso del forno.',
    'Desculpe, não encontrei essa informação nos documentos.',
    'O texto não menciona o peso.',
    'Îmi pare rău, nu știu.',
    'Documentele nu menționează greutatea.',
    'Bohužel nemám tuto informaci.',
    'Λυπάμαι, δεν γνωρίζω.',
    'אין לי מידע על כך.',
    'দুঃখিত, আমি জানি না।',
    'متأسفم، نمی‌دانم.',
    'معذرت، مجھے معلوم نہیں۔',
    "Désolé, je n'ai pas cette information.",
    'Les documents fournis ne précisent pas le poids du four.',
    'Leider enthalten die Dokumente keine Angaben zum Gewicht.',
    'Es tut mir leid, ich weiß nicht, wie viel der Ofen 200 wiegt.',
    'Das kann ich anhand der Unterlagen nicht beantworten.',
    'Dat staat niet in de documenten.',
    'Jag vet tyvärr inte.',
    'Niestety, nie mam informacji na ten temat.',
    'К сожалению, в документах нет информации о весе.',
    'На жаль, я не знаю.',
    'Üzgünüm, belgelerde bu konuda bilgi bulunmamaktadır.',
    'Maaf, saya tidak menemukan informasi tersebut.',
    'Xin lỗi, tôi không có thông tin về điều này.',
    'عذراً، لا توجد معلومات عن الوزن في المستندات.',
    'क्षमा करें, मेरे पास इसकी जानकारी नहीं है।',
    '很抱歉，文档中没有关于重量的信息。',
    '申し訳ありませんが、その情報は見つかりませんでした。',
    '죄송합니다. 제공된 문서에는 해당 정보가 없습니다.',
    'ขออภัย ไม่พบข้อมูลในเอกสาร',
  ])('has no claim: %s', (answer) => {
    expect(verdicts(answer, ['The oven is grey.'])).toEqual([]);
  });

  it.each([
    'No lo sé, pero pesa cuarenta kilos.',
    'No tengo el dato exacto, pesa unos 40 kg.',
    'El horno no tiene garantía.',
    'No se guardan datos personales.',
    'Los documentos no son necesarios para viajar.',
    'Non lo so, ma pesa 40 kg.',
    'Il forno non è presente in negozio.',
    'Ich weiß es nicht, aber er wiegt 40 kg.',
    'Wir speichern keine Daten.',
    'Je ne sais pas. Il pèse 40 kg.',
    '我不知道，但是它重40公斤。',
    'No documents are present at the hearing.',
  ])('does not hide the claim in: %s', (answer) => {
    expect(verdicts(answer, ['The oven is grey.'])).toEqual(['unsupported']);
  });
});

it('reads a negation without its apostrophe', () => {
  expect(verdicts('We dont ship to islands.', ['We do not ship to islands.'])).toEqual(['supported']);
  expect(verdicts('We dont ship to islands.', ['We ship to islands.'])).toEqual(['contradicted']);
});

describe('a bare answer', () => {
  const query = 'Which town has the oldest bridge?';
  const answers = [
    'Aldwick',
    '**Aldwick**',
    'It is Aldwick.',
    'The answer is Aldwick [1].',
    'Aldwick has the oldest bridge.',
  ];

  it.each(['We stopped for soup in Aldwick on Monday.', 'We stopped for soup in the town of Aldwick.'])(
    'is not supported by the mere mention in %j',
    (passage) => {
      for (const answer of answers.slice(0, passage.includes('town') ? 4 : 5)) {
        expect(verdicts(answer, [passage], query), answer).toEqual(['unsupported']);
      }
    },
  );

  it('is not supported by standing next to the right answer', () => {
    expect(verdicts('Aldwick', ['Brill has the oldest bridge. We had soup in Aldwick.'], query)).toEqual([
      'unsupported',
    ]);
    expect(verdicts('40', ['We walked for 40 minutes.'], 'How old is the bridge?')).toEqual(['unsupported']);
  });

  it.each([
    'The oldest bridge is in Aldwick.',
    'Aldwick lies on the river. Its bridge is the oldest in the county.',
    'Which town has the oldest bridge?\nAldwick.',
  ])('is supported by %j', (passage) => {
    for (const answer of answers) expect(verdicts(answer, [passage], query), answer).toEqual(['supported']);
  });

  it('does not say yes to what a passage denies in other words', () => {
    expect(verdicts('Yes', ['Sale items cannot be refunded.'], 'Can I return a sale item?')).toEqual(['unsupported']);
  });

  it('needs only a mention when there is no query', () => {
    expect(verdicts('30 days', ['You have 30 days.'], '')).toEqual(['supported']);
  });
});

describe('earlier turns', () => {
  const trails = ['The Otter trail is 3 km long.', 'The Heron trail is 11 km long.'];
  const history = [
    { role: 'user', content: 'I am thinking of the Heron trail.' },
    { role: 'assistant', content: 'Dogs swim free beside the boardwalk.' },
  ];

  it.each([
    ['That one is 11 km long.', 'supported'],
    ['That one is 3 km long.', 'unsupported'],
    ['11 km', 'supported'],
    ['Dogs swim free beside the boardwalk.', 'unsupported'],
  ])('tell what is meant, and support nothing: %s', (answer, verdict) => {
    expect(verdicts(answer, trails, 'And how long is that one?', history)).toEqual([verdict]);
  });
});

describe('"contradicted"', () => {
  it.each([
    ['Add 2 cups of flour.', 'Add 2 c. flour.'],
    ['The average low is 56 degrees Fahrenheit.', 'It has an average low of only 56 degrees.'],
    [
      'The average low is 56 degrees Fahrenheit.',
      'Expect an average high of 79 degrees Fahrenheit and an average low of only 56 degrees.',
    ],
    [
      'In May it is 56 degrees Fahrenheit at night.',
      'May has highs of 79 degrees Fahrenheit, and at night an average low of only 56 degrees.',
    ],
  ])('is not said of %j, which agrees', (answer, passage) => {
    expect(verdicts(answer, [passage])).toEqual(['supported']);
  });

  it('is not said of a sentence that only resembles the passage', () => {
    const passage = 'A shop needs a permit before the council will give it a terrace.';
    expect(verdicts('Without a permit, a terrace is not possible.', [passage])).not.toContain('contradicted');
  });
});

describe('a citation', () => {
  it.each([
    'Refunds take 5 days [1].',
    'Refunds take 5 days. [P2][P3]',
    'Refunds take 5 days [returns.md].',
    'Refunds take 5 days. [help/Returns-2024.pdf, faq_7.md]',
    'Refunds take 5 days [kb-1] [kb-42].',
    'Refunds take 5 days (kb-1).',
    'Refunds take 5 days (Source: Acme Handbook, page 12).',
    'Refunds take 5 days [Acme Returns Handbook].',
    'Refunds take 5 days【4:0†handbook】.',
    '[ID:0] Refunds take 5 days.',
    'Refunds take 5 days \\cite{kb-1}.',
    'According to passage 3, refunds take 5 days.',
    'According to returns.md, refunds take 5 days.',
    'Refunds take 5 days [1](https://example.com/a/17).',
    'Refunds take 5 days ([Acme Handbook 2024](https://example.com/a_(17) "Handbook")).',
    'As stated in the [Acme Handbook](https://example.com/17), refunds take 5 days.',
    'Refunds take 5 days. See [Acme Handbook](https://example.com/17) for details.',
    'Refunds take [5 days](https://example.com/17).',
    'Refunds take 5 days.\n\nSources:\n- [Acme Handbook](https://example.com/17)\n- [returns.md]',
    'Refunds take 5 days [1].\n\n[1]: https://example.com/17',
    'Refunds take 5 days.\nSource: returns.md',
    '3. Refunds take 5 days [2].',
    'Refunds take 5 days¹².',
    'Refunds take 5 days.¹',
    'Refunds take 5 days<sup>1, 2</sup>.',
    'Refunds take 5 days \\[1\\].',
    'Refunds take 5 days <cite>P1</cite>.',
    'Refunds take 5 days <source id="17"/>.',
    '<cite index="1-2">Refunds take 5 days</cite>.',
  ])('is never an unsupported word: %j', (answer) => {
    expect(judge(answer, ['Refunds take 5 days.'])).toMatchObject({
      claims: [{ verdict: 'supported' }],
      reasoning: 'The passages cover 1 of 1 claim.',
    });
  });

  it.each([
    ['The tank holds 5 m³.', 'The tank holds 5 m².'],
    ['The tank holds 10<sup>6</sup> litres.', 'The tank holds 10<sup>3</sup> litres.'],
  ])('is not a power: %s', (answer, passage) => {
    expect(verdicts(answer, [passage])).not.toContain('supported');
  });

  it.each([
    '<cite>Refunds take 9 days</cite>.',
    'Refunds take [9 days](https://example.com).',
    'Refunds are paid in [Bristol](https://example.com).',
  ])('does not hide what the sentence says: %s', (answer) => {
    expect(verdicts(answer, ['Refunds take 5 days. Refunds are paid in Leeds.'])).not.toContain('supported');
  });
});

it('gives the same verdicts whatever the order of the sentences', () => {
  const passage = 'Members collect orders at the Leeds warehouse. Refunds take 5 days.';
  const lines = [
    'Here is what applies to shoppers:',
    'Members collect orders at the Leeds warehouse, a roomy brick building near town.',
    'Members collect orders at the Leeds warehouse, a draughty steel shed behind shops.',
    'Members collect orders at the Leeds warehouse, a quiet timber barn outside villages.',
    '1. Refunds take 5 days.',
    '2. Refunds take 7 days.',
    '**Everything is free forever**',
  ];
  const verdictsOf = (order) =>
    Object.fromEntries(judge(order.join('\n'), [passage]).claims.map((c) => [c.claim, c.verdict]));
  const expected = verdictsOf(lines);
  expect(expected['Everything is free forever']).toBe('unsupported');
  fc.assert(
    fc.property(fc.shuffledSubarray(lines, { minLength: lines.length }), (order) => {
      expect(verdictsOf(order)).toEqual(expected);
    }),
    { seed: 4, numRuns: 50 },
  );
});

describe('a very long answer', () => {
  it('is supported by the same column of list numbers', () => {
    const column = Array.from({ length: 1000 }, (_, at) => `${at}.`).join('\n');
    expect(new Set(verdicts(column, [column]))).toEqual(new Set(['supported']));
  });

  it('still has each sentence compared with the one that it came from', () => {
    const sentences = Array.from({ length: 1500 }, (_, at) => `Crate ${at + 100} weighs ${at % 50} kg.`);
    const answer = sentences.with(1400, 'Crate 1500 weighs 77 kg.').join(' ');
    const found = verdicts(answer, [sentences.join(' ')]);
    expect(found.flatMap((verdict, at) => (verdict === 'supported' ? [] : at))).toEqual([1400]);
  });
});
