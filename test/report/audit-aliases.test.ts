import { expect, it } from 'vitest';
import { labelAliases } from '../../src/report/audit-aliases.js';

it.each([
  ['The pool closes at eight.', true],
  ['游泳池晚上八点关门', true],
  ['สระว่ายน้ำปิดสองทุ่ม', true],
  ['Acme Europe', false],
  ['北京分公司', false],
])('withholds the value %s only if it is a sentence', (value, isWithheld) => {
  const cases = [{ query: 'When?', trace: { attributes: { tenant: value } } }];
  expect(labelAliases({ cases }).has(value)).toBe(isWithheld);
});
