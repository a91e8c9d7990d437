import { expect, it } from 'vitest';
import { ships } from '../../blame/bot.js';
import { verdictsFor } from '../../fakes/anthropic-model.js';
import { flawed, sound } from '../../support/cases.js';
import { project } from '../../support/project.js';
import { BOTS, shop, shopCase } from '../../support/shop.js';

const GIFT = 'Gift wrapping costs nothing extra.';
const accepting = (claim, id = 'case-1') => ({ accept: { [id]: [{ claim, reason: 'Sales confirmed it.' }] } });
const verdicts = (report, index = 0) => report.variants[0].cases[index].claims.map(({ verdict }) => verdict);

it.each(['claude', 'offline'])('supports that claim in that case, and nothing else, under %s', async (judge) => {
  const { evaluate } = await project([flawed(1, { answer: `${GIFT} Owls deliver every parcel.` }), flawed(2)]);
  const report = await evaluate({ ...accepting(GIFT), judge });
  expect([verdicts(report, 0), verdicts(report, 1)]).toEqual([
    ['supported', 'unsupported'],
    ['supported', 'unsupported'],
  ]);
  expect(report.variants[0].cases[0].claims[0].accepted).toBe('Sales confirmed it.');
});

it('covers other wording', async () => {
  const { evaluate } = await project([flawed(1)]);
  const report = await evaluate(accepting('In December, gift wrapping costs nothing extra for anyone.'));
  expect(report.variants[0].cases[0].claims[1]).toMatchObject({
    verdict: 'supported',
    accepted: 'Sales confirmed it.',
  });
});

it.each([
  ['gift wrapping costs **nothing** extra [P1]', 'supported'],
  ['Gift wrapping costs nothing extra, and owls deliver it.', 'unsupported'],
])('overrules the judge only for a sentence that equals it: %s', async (answer, verdict) => {
  const { evaluate, api } = await project([sound(1, { answer })]);
  api.intercept = (call) =>
    call.kind === 'judge' ? { text: JSON.stringify(verdictsFor({ ...call, passages: [] })) } : undefined;
  expect(verdicts(await evaluate(accepting(GIFT)))).toEqual([verdict]);
});

it.each(['claude', 'offline'])('changes no verdict but that of the claim that it names, under %s', async (judge) => {
  const answer = `${ships(1)} ${GIFT} Gift wrapping costs nothing extra on Mondays. Gift cards cost nothing.`;
  const { evaluate } = await project([sound(1, { answer })]);
  const [before, after] = [
    verdicts(await evaluate({ judge })),
    verdicts(await evaluate({ ...accepting(GIFT), judge })),
  ];
  expect([before[1], after]).toEqual(['unsupported', before.with(1, 'supported')]);
});

it('reaches neither a prompt variant nor the claim check', async () => {
  const { evaluate, api } = await project([sound(1, { answer: undefined })]);
  await evaluate({ ...accepting(GIFT), variants: 'strict', policy: 'threshold' });
  expect(api.calls.map(({ kind, system, text }) => [kind, (system + text).includes(GIFT)])).toEqual([
    ['answer', false],
    ['judge', false],
  ]);
});

it('does not count as retrieved, and cannot be cited', async () => {
  const text = BOTS.sound(1).passages[0].text;
  const { pull } = await shop({ measures: 'citations' }, [shopCase(1)]);
  const bot = () => ({ sentences: [BOTS.sound(1).sentences[0]], passages: [] });
  const [variant] = (await pull(bot, accepting(text, 'order-1'))).variants;
  expect(variant).toMatchObject({ score: 1, retrieval: { recall_at_k: 0 }, citation_accuracy: 0 });
});

it('warns of one that names no case', async () => {
  const { evaluate } = await project([sound(1)]);
  expect((await evaluate(accepting(GIFT, 'case1'))).notes).toEqual([expect.stringMatching(/case1.*"case-1"/)]);
});

it.each(['case-1', 'no', '007', 'a: "b" #c'])(
  "turns the gate green with the comment's own snippet, for id %s",
  async (id) => {
    const answer = 'It is "free": 100% #1 <b>`today`</b>, \\ always.';
    const { evaluate, read, write } = await project([sound(1, { id, answer })]);
    expect((await evaluate()).status).toBe('failed');
    write({ 'faithgate.yml': /`{3,}yaml\n(.*?)\n`{3,}\n/s.exec(read('.faithgate/report.md'))[1] });
    expect(await evaluate()).toMatchObject({ status: 'passed', notes: [] });
  },
);
