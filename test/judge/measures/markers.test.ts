import { expect, it } from 'vitest';
import { markersIn, unreadableMarkerIn } from '../../../src/judge/measures/markers.js';

const passages = [
  { id: 'docs/returns.md#2', text: 'See https://shop.example/help for more.' },
  { id: 'faq-2', text: 'Two.', metadata: { title: 'Shipping times', url: 'https://shop.example/shipping' } },
  { id: 'P3', text: 'Three.' },
];
const cited = (answer) => markersIn(answer, passages).map((marker) => marker.passages);

it.each([
  ['[1]', [[1]]],
  ['[P2]', [[2]]],
  ['[^3]', [[3]]],
  ['【2】', [[2]]],
  ['【2†source】', [[2]]],
  ['【4:0†source】', [[1]]],
  ['【4:2†returns.md】', [[1]]],
  ['[ID:0]', [[1]]],
  ['[[citation:faq-2:c7]]', [[2]]],
  ['[CITATION:3:QUOTE:"Three"]', [[3]]],
  ['[ID: 1][ID:2]', [[2], [3]]],
  ['¹', [[1]]],
  ['at noon²', [[2]]],
  ['in 2024³', [[3]]],
  ['at noon¹˒³', [[1], [3]]],
  ['at noon¹²', [[1], [2]]],
  ['<sup>1, 3</sup>', [[1], [3]]],
  ['\nSources: returns.md, faq-2', [[1], [2]]],
  ['[site/docs/returns.md]', [[1]]],
  ['[1][3]', [[1], [3]]],
  ['[1, 3]', [[1], [3]]],
  ['[1-3]', [[1], [2], [3]]],
  ['[doc2]', [[2]]],
  ['(Passage 2)', [[2]]],
  ['as passages 1 and 3 say', [[1], [3]]],
  ['[returns.md]', [[1]]],
  ['(Source: returns.md)', [[1]]],
  ['[Shipping times]', [[2]]],
  ['[our page](https://shop.example/shipping)', [[2]]],
  ['[policy](docs/returns.md)', [[1]]],
])('finds the passage that %s names', (marker, expected) => {
  expect(cited(`It ships today ${marker}.`)).toEqual(expected);
});

it.each([
  '[4]',
  '[0]',
  '[P9]',
  '[faq-9]',
  '[refunds.md]',
  '[blog/returns.md]',
  'says passage 7',
  '[source](https://shop.example/terms)',
  '[ID:3]',
  '【4:0†refunds.md】',
  'at noon⁷',
])('finds that %s names no passage', (marker) => {
  expect(cited(`It ships today ${marker}.`)).toEqual([[]]);
});

it.each([
  '[optional]',
  '[Contact us](https://shop.example/contact)',
  'in 40 m², 3 cm³ or 9 ft²',
  'as x² or 10⁶',
  '(2)',
  '[2024]',
  'in 40 m<sup>2</sup>',
  '10<sup>3</sup> times',
  '\nSource: our own staff',
  '`items[0]`',
  '```\nitems[7]\n```',
  '- [x] done',
  '![logo](logo.png)',
  '[help](https://shop.example/help)',
  '[write to us](mailto:help@shop.example)',
  'with sources 50% cheaper',
])('takes %j for ordinary text', (text) => {
  expect(cited(`It ships today ${text}.`)).toEqual([]);
});

it('tells apart files of one name in different folders', () => {
  const pages = ['hours/index.md', 'fees/index.md'].map((id) => ({ id, text: 'Text.' }));
  expect(markersIn('It is free (Source: fees/index.md).', pages)).toMatchObject([{ passages: [2] }]);
});

it.each([
  ['loans.pdf#page=2: Text.', 'loans.pdf#page=1: Text.', '[loans.pdf#page=1]'],
  ['Source: a.md\nText.', 'Title: B\nSource: b.md\nText.', '(b.md)'],
  ['Text.\nSource: a.md', `${'Long text. '.repeat(99)}\nSource: b.md`, '[b.md]'],
  ['[Fees] Text.', '[Opening hours] Text.', '[Opening hours]'],
  ['<doc id="kb_x">Text.</doc>', '<doc id="kb_y">Text.</doc>', '[kb_y]'],
  ['Source 2:\nText.', 'Source 1:\nText.', '[1]'],
  ['ID: 7\nText.', 'ID: 0\nText.', '[ID:0]'],
])('finds the label in the second of %j and its neighbour (%#)', (first, second, marker) => {
  const labelled = [first, second].map((text, index) => ({ id: `P${index + 1}`, text }));
  expect(markersIn(`It is so ${marker}.`, labelled)).toMatchObject([{ passages: [2] }]);
});

it('keeps each marker as it was written, and where', () => {
  const answer = 'It ships today (passage 2 & 3).';
  const markers = markersIn(answer, passages);
  expect(markers.map(({ written }) => written)).toEqual(['(passage 2 & 3)', '(passage 2 & 3)']);
  expect(answer.slice(markers[0].start, markers[0].end)).toBe('(passage 2 & 3)');
});

it.each([
  '<cite id="a7">',
  '{{cite:a7}}',
  '##0$$',
  '(Okafor et al., 2021)',
  '[Data: Reports (2, 7)]',
  '[@okafor]',
  '[cite:s0r1]',
  '[kb_a83f]',
  '[refunds.md]',
])('takes %s for a citation that cannot be read, where no passage has a name', (marker) => {
  const answer = `It ships today ${marker}.`;
  expect([markersIn(answer, [{ id: 'P1', text: 'Text.' }]), unreadableMarkerIn(answer)]).toEqual([[], marker]);
});

it.each(['[optional]', '[2024]', 'items[i_1]', '`[kb_1]`', '[Contact us](https://shop.example)', '(in 2021)'])(
  'does not take %s for one',
  (text) => expect(unreadableMarkerIn(`It ships today ${text}.`)).toBeUndefined(),
);
