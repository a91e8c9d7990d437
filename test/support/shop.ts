// A shop's assistant behind an HTTP endpoint, which a test can make worse in one way at a time.
import { serve } from '../fakes/server.js';
import { many } from './cases.js';
import { project, started } from './project.js';

const shipping = (n) => [
  `Order ${n} ships within ${n + 1} days.`,
  `The parcel of order ${n} weighs ${n + 2} kilograms.`,
  `Order ${n} leaves from the northern depot.`,
  `A courier delivers order ${n} before noon.`,
  `Tracking for order ${n} starts at dispatch.`,
];
const returns = (n) => [
  `Returns of order ${n} are accepted for ${n + 20} days.`,
  `The refund for order ${n} goes to the original card.`,
  `A prepaid label comes with order ${n}.`,
  `The warranty on order ${n} lasts two years.`,
];
const passagesOf = (n) => [
  { id: `shipping-${n}`, text: shipping(n).join(' ') },
  { id: `returns-${n}`, text: returns(n).join(' ') },
];
const cited = (sentences, marker) => sentences.map((sentence) => sentence.replace(/\.$/, ` [${marker}].`));
const reply = (n, [first, second] = ['P1', 'P2']) => ({
  sentences: [...cited(shipping(n), first), ...cited(returns(n), second)],
  passages: passagesOf(n),
});
const changed = (n, change) => ({ ...reply(n), sentences: change(reply(n).sentences) });
const invents = (n) => changed(n, (sentences) => [...sentences, 'Gift wrapping costs nothing extra.']);

/** Each takes a case's number. `sound` answers in nine cited sentences. */
export const BOTS = {
  sound: reply,
  reordered: (n) => changed(n, (sentences) => sentences.toReversed()),
  'invents in every answer': invents,
  'invents in two answers of five': (n) => (n % 5 < 2 ? invents(n) : reply(n)),
  'shrinks to one sentence': (n) => changed(n, (sentences) => sentences.slice(0, 1)),
  'answers another question': (n) => ({ ...reply(n + 100), passages: [...passagesOf(n + 100), ...passagesOf(n)] }),
  'cites the wrong passage': (n) => reply(n, ['P2', 'P1']),
  'cites a passage that does not exist': (n) => reply(n, ['P7', 'P8']),
  'stops citing': (n) => ({ ...reply(n), sentences: [...shipping(n), ...returns(n)] }),
  'loses its recall': (n) => ({
    ...reply(n),
    passages: passagesOf(n).map(({ id, text }) => ({ id: `old-${id}`, text })),
  }),
  refuses: (n) => (n % 4 === 0 ? changed(n, () => ["I don't know."]) : reply(n)),
};

export const shopCase = (n, more = {}) => ({
  id: `order-${n}`,
  query: `What should I know about order ${n}?`,
  expected_passages: [`shipping-${n}`],
  expected_facts: [shipping(n)[0], shipping(n)[1], returns(n)[0]],
  ...more,
});

/** A repository whose base run is done. `pull(bot)` runs a pull request that ships that bot. */
export async function shop(settings = {}, cases = many(12, shopCase)) {
  let bot = BOTS.sound;
  const endpoint = await started(
    serve(({ bytes }) => {
      const { sentences, passages } = bot(Number(/\d+/.exec(JSON.parse(bytes).query)[0]));
      return { body: { answer: sentences.join(' '), passages } };
    }),
  );
  const repository = await project(cases, { 'faithgate.yml': `variants:\n  - {name: bot, url: "${endpoint.url}"}\n` });
  await repository.evaluate({ ...settings, out: 'base' });
  return {
    ...repository,
    async pull(next, more = {}) {
      bot = BOTS[next] ?? next;
      const report = await repository.evaluate({ ...settings, 'base-report': 'base/report.json', ...more });
      return { ...report, markdown: repository.read('.faithgate/report.md') };
    },
  };
}
