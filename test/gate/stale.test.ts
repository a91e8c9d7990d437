import { describe, expect, it } from 'vitest';
import { findStale } from '../../src/gate/stale.js';

const query = 'How much is the Pro plan?';
const [OLD, NEW] = ['The Pro plan costs $7 a month.', 'The Pro plan costs $9 a month.'];
const page = (text, id = 'pricing.md') => [{ id, text: `${text} Prices include tax.` }];
const lost = (text = OLD) => ({ kind: 'completeness', state: 'broken', text });

function staleFor({
  passages = page(NEW),
  cites = NEW,
  faults = [lost()],
  written = { expected_facts: [OLD] },
  base = page(OLD),
} = {}) {
  const claims = [{ verdict: 'supported', evidence: [{ text: cites }] }];
  const goldenCase = { query, passages: [], expected_passages: [], ...written };
  return findStale(goldenCase, { passages, claims, faults, base: { passages: base } }, true);
}

describe('a broken case is stale', () => {
  it('when the source of its lost fact was edited, and the answer follows', () => {
    expect(staleFor()).toEqual([
      { field: 'expected_facts', expected: OLD, passage: 'pricing.md', before: OLD, after: NEW },
    ]);
  });

  it.each([
    ['its chunk has a new id', { passages: page(NEW, 'pricing.md#4'), base: page(OLD, 'pricing.md#3') }],
    ['ids are hashes', { passages: page(NEW, 'a91f'), base: page(OLD, '07bc') }],
    [
      'the page is Markdown',
      {
        passages: page('- The [Pro](/pro) plan costs **$9** a month.'),
        cites: 'The [Pro](/pro) plan costs **$9** a month.',
      },
    ],
    ['it has a known fault besides', { faults: [lost(), { kind: 'claim', state: 'known' }] }],
    [
      'its quotation is missed',
      { faults: [{ kind: 'retrieval', state: 'broken' }], written: { expected_passages: [OLD] } },
    ],
    [
      'the fact is from its reference',
      { faults: [lost('Pro costs $7.')], written: { reference: 'Sure. Pro costs $7, monthly.' } },
    ],
  ])('also when %s', (_, given) => {
    expect(staleFor(given)).toMatchObject([{ before: OLD, after: NEW }]);
  });
});

it.each([
  ['its source is as it was', { passages: page(OLD) }],
  ['its source is gone', { passages: page('Gift cards never expire.') }],
  ["last year's page was retrieved", { passages: page(NEW, 'archive/pricing.md') }],
  ["another plan's sentence was", { passages: page(NEW.replace('Pro', 'Max')), cites: NEW.replace('Pro', 'Max') }],
  ['the answer does not follow the edit', { cites: 'Prices include tax.' }],
  ['the edit leaves the fact true', { passages: page(OLD.replace('month', 'month at present')), cites: 'at present' }],
  ['it invents something too', { faults: [lost(), { kind: 'claim', state: 'broken' }] }],
  ['it loses another fact too', { faults: [lost(), lost('Prices include tax.')] }],
])('a broken case is not stale when %s', (_, given) => {
  expect(staleFor(given)).toEqual([]);
});
