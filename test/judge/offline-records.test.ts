import { describe, expect, it } from 'vitest';
import { judgeOffline } from '../../src/judge/offline/judge.js';
import { scoreOf } from '../../src/model/claim.js';

const judge = (record, answer, query = 'Where is my order?', more = {}) =>
  judgeOffline({ query, answer, passages: [{ id: 'get_order', text: JSON.stringify(record) }], ...more });
const score = (...input) => scoreOf(judge(...input).claims);
const cited = (...input) => judge(...input).claims.flatMap(({ evidence }) => evidence.map((e) => [e.field, e.text]));

const ORDER = {
  order_id: 'ORD-1042',
  status: 'shipped',
  carrier: 'DHL',
  eta: '2024-03-05T10:00:00Z',
  total: 59.9,
  giftWrap: false,
  delivered_at: null,
  items: [
    { name: 'Desk lamp', quantity: 2 },
    { name: 'Cable', quantity: 7 },
  ],
};

describe("an order's record", () => {
  it.each([
    'Your order has shipped.',
    'Shipped.',
    'It has shipped.',
    'The status of order ORD-1042 is shipped.',
    'Order 1042 has been shipped via DHL and should arrive on March 5, 2024.',
    'Good news! Your order is on its way with DHL.',
    'I checked your order, and it has shipped. It will be delivered on March 5.',
    'Your order is expected to arrive on 5 March.',
    'The total is $59.90.',
    'Your order contains 2 desk lamps and 7 cables.',
    'There is no gift wrap.',
  ])('supports %j', (answer) => {
    expect(score(ORDER, answer)).toBe(1);
  });

  it.each([
    'Your order has been cancelled.',
    'Delivered.',
    'Order ORD-1042 was delivered by DHL on March 5, 2024.',
    'Order ORD-1042 is still processing.',
    'Order ORD-1042 has not shipped.',
    'Order ORD-1042 hasnt shipped yet.',
    'Order ORD-1042 has shipped and was returned.',
    'Order ORD-1042 is stuck with DHL.',
    'Order ORD-1043 has shipped.',
    'Your order has shipped via UPS.',
    'Your order should arrive on March 9.',
    'Your order has gift wrap.',
    'Your order contains 7 desk lamps.',
  ])('does not support %j', (answer) => {
    expect(score(ORDER, answer)).toBe(0);
  });

  it.each([
    [{ id: 7, status: 'processing', method: 'Standard shipping' }, 'is being processed', 'has shipped'],
    [{ order: { status: 'IN_TRANSIT', shipping_address: 'Leeds' } }, 'is in transit', 'has been delivered'],
    [{ status: 'out_for_delivery' }, 'is out for delivery', 'has been delivered'],
    [{ status: 'not_shipped' }, 'has not shipped', 'has shipped'],
    [{ order: 7, shipped: false }, 'has not shipped', 'has shipped'],
    [{ status: 'canceled' }, 'was cancelled', 'is active'],
    [{ order: 7, status: 'quarantined' }, 'is quarantined', 'is misplaced'],
    [{ status: 'delivered', events: [{ status: 'pending' }, { status: 'delivered' }] }, 'was delivered', 'is pending'],
  ])('tells the right status from a wrong one in %j', (record, right, wrong) => {
    for (const query of ['Where is my parcel?', `Is it true that my order ${wrong}?`]) {
      expect([right, wrong].map((said) => score(record, `Your order ${said}.`, query))).toEqual([1, 0]);
    }
  });

  it.each([
    ['Who is the carrier?', 'DHL', 1],
    ['Who is the carrier?', 'Cable', 0],
    ['Has order 1042 shipped?', 'Yes.', 1],
    ['Has order 1042 shipped?', 'No.', 0],
    ['Has order 1042 been delivered?', 'Yes.', 0],
    ['Does it have gift wrap?', 'No.', 1],
  ])('reads a bare answer with the query: %s %s', (query, answer, expected) => {
    expect(score(ORDER, answer, query)).toBe(expected);
  });
});

it('reads "out of stock" as the opposite of a flag', () => {
  const said = (in_stock) => score({ name: 'Lamp', in_stock }, 'The lamp is out of stock.', 'Is the lamp available?');
  expect([said(false), said(true)]).toEqual([1, 0]);
});

describe('several records', () => {
  const orders = [
    { id: 'A17', status: 'shipped' },
    { id: 'A18', status: 'cancelled' },
    { id: 'A19', status: 'shipped' },
  ];
  const shapes = {
    'a list': [JSON.stringify({ orders }, null, 2)],
    'JSON Lines': [orders.map((order) => JSON.stringify(order)).join('\n')],
    'an object by id': [JSON.stringify(Object.fromEntries(orders.map(({ id, status }) => [id, { status }])))],
    'a passage each': orders.map((order) => JSON.stringify(order)),
  };

  it.each(Object.entries(shapes))('are kept apart in %s', (_, texts) => {
    const passages = texts.map((text) => ({ id: 'orders', text }));
    const scoreFor = (answer, query = 'Where are my orders?', history = []) =>
      scoreOf(judgeOffline({ query, history, answer, passages }).claims);
    expect(scoreFor('Order A18 is cancelled.')).toBe(1);
    expect(scoreFor('Orders A17 and A19 have shipped, and A18 is cancelled.')).toBe(1);
    expect(scoreFor('Order A17 is cancelled.')).toBe(0);
    expect(scoreFor('A17 is cancelled and A18 has shipped.')).toBe(0);
    expect(scoreFor('It is cancelled.', 'Where is order A18?')).toBe(1);
    expect(scoreFor('It is cancelled.', 'Where is order A17?')).toBe(0);
    expect(scoreFor('It is cancelled.', 'And where is it?', [{ role: 'user', content: 'I ordered A17.' }])).toBe(0);
  });

  it('cites the fields of the right one among thousands', () => {
    const many = Array.from({ length: 3000 }, (_, at) => ({ id: 5000 + at, status: at % 2 ? 'shipped' : 'pending' }));
    expect(cited({ orders: many }, 'Order 7901 has shipped.')).toEqual([
      ['orders[2901].id', '7901'],
      ['orders[2901].status', 'shipped'],
    ]);
    expect(score({ orders: many }, 'Order 7901 is pending.')).toBe(0);
  });
});

it('reads prose in a field as prose', () => {
  const hit = {
    hits: [
      {
        content:
          'Die R\u00fcckgabe ist 30 Tage lang m\u00f6glich.\nRefunds take "5 days" in most of our shops. '.repeat(2),
      },
    ],
  };
  expect(cited(hit, 'Refunds take 5 days in our shops.')).toEqual([
    ['hits[0].content', 'Refunds take \\"5 days\\" in most of our shops.'],
  ]);
});

describe('metadata', () => {
  const metadata = { title: 'Firing notes', author: 'Ines Varga' };
  const passages = [
    { id: 'n1', text: 'The kiln reaches 900 degrees.', metadata },
    { id: 'n2', text: 'Glaze is applied cold.', metadata: { title: 'Glazing', author: 'Tom Reed' } },
  ];
  const claimsOf = (answer) => judgeOffline({ query: 'Who wrote about the kiln?', answer, passages }).claims;

  it('is evidence with a name and no offsets', () => {
    expect(claimsOf('Ines Varga wrote Firing notes.')).toMatchObject([
      {
        verdict: 'supported',
        evidence: [
          { passage: 'n1', field: 'title', start: 0, end: 0, text: 'Firing notes' },
          { passage: 'n1', field: 'author', start: 0, end: 0, text: 'Ines Varga' },
        ],
      },
    ]);
  });

  it.each([
    ['Ines Varga', 'supported'],
    ['Tom Reed', 'unsupported'],
    ['According to Ines Varga, the kiln reaches 900 degrees.', 'supported'],
    ['Tom Reed wrote Firing notes.', 'unsupported'],
  ])('belongs to its own passage: %s', (answer, verdict) => {
    expect(claimsOf(answer)).toMatchObject([{ verdict }]);
  });
});
