import { expect, it } from 'vitest';
import { markersIn } from '../../../src/judge/measures/markers.js';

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
  '[terms](https://shop.example/terms)',
])('finds that %s names no passage', (marker) => {
  expect(cited(`It ships today ${marker}.`)).toEqual([[]]);
});

it.each([
  '[optional]',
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
