import { expect, it } from 'vitest';
import { compilePattern, findPatternProblem } from '../../src/text/pattern.js';

it.each([
  String.raw`SAVE\d+`,
  String.raw`\b(\d{4}[ -]?){3}\d{4}\b`,
  String.raw`[\w.]+@(\w+\.)+com`,
  String.raw`(\d+,)*\d+ off`,
  '(foo|bar)+',
  String.raw`[(]a+[)]+ \(b+\)+`,
  String.raw`(?<!\w)(\w)\1+`,
  'refund.*issued.*today',
  String.raw`^\s*$`,
])('takes %s', (pattern) => {
  expect(findPatternProblem(pattern)).toBeUndefined();
});

it.each([
  ['SAVE(', /regular expression \(Unterminated group/],
  [String.raw`\ASAVE`, /regular expression/],
  ['\bSAVE', /single quotes/],
  ['(SAVE)?', /every answer/],
  [String.raw`SAVE(\w+\s?)+!`, /for ever/],
  ['(ab|ab)*c', /for ever/],
])('refuses %s', (pattern, problem) => {
  expect(findPatternProblem(pattern)).toMatch(problem);
});

it.each([
  ['save', false],
  ['(?i)save', true],
  ['/save/gi', true],
  ['^Use', true],
  [String.raw`Use\ SAVE\-?20`, true],
  [String.raw`^[\w-.]+$`, true],
  [String.raw`\\-?Hello`, false],
])('reads %s as its author means it', (pattern, matches) => {
  expect(compilePattern(pattern).test('Hello.\nUse SAVE20.')).toBe(matches);
});
