import { expect, it } from 'vitest';
import { InputError } from '../../src/index.js';
import { many, sound } from '../support/cases.js';
import { project } from '../support/project.js';

const files = {
  'typo.md': 'Use this:\n{{contxt}}\n{{query}}',
  'blind.md': 'Answer: {{query}}',
  'notes.txt': 'Not a report.',
};
const withHeader = [{ name: 'app', url: 'http://127.0.0.1:1/', headers: { authorization: `Bearer \${UNSET_TOKEN}` } }];

it.each([
  ['an empty set', [], {}, /no cases|empty/i],
  ['a duplicate id', [sound(1), sound(1)], {}, /cases.jsonl:2.*case-1/],
  [
    'a misspelt column',
    [sound(1, { passages: undefined, pasages: ['x'] })],
    {},
    /cases.jsonl:1.*pasages.*Did you mean "passages"/,
  ],
  ['a missing answer', [sound(1), sound(2, { answer: undefined })], {}, /cases.jsonl:2.*answer/],
  ['an unknown variant', many(1), { variants: 'stict' }, /unknown variant "stict".*Did you mean "strict"/],
  ['a missing prompt file', many(1), { variants: 'prompts/gone.md' }, /no prompt file at that path/],
  ['a repeated variant', many(1), { variants: 'strict, strict' }, /two variants are named "strict"/],
  [
    'an unknown placeholder',
    many(1),
    { variants: 'typo.md' },
    /typo.md:2: unknown placeholder \{\{contxt\}\}.*Did you mean "context"/,
  ],
  ['a prompt without the passages', many(1), { variants: 'blind.md' }, /blind.md: the prompt has no \{\{context\}\}/],
  [
    'an unknown gated variant',
    many(1),
    { 'gate-variants': 'recordd' },
    /gate-variants: "recordd".*Did you mean "recorded"/,
  ],
  [
    'an unknown tag',
    [sound(1, { tags: ['billing'] })],
    { tags: 'biling' },
    /no case has the tag "biling".*Did you mean "billing"/,
  ],
  ['min-recall with nothing retrieved', many(1), { 'min-recall': 0.9 }, /no gated variant retrieves/],
  [
    'min-recall with nothing expected',
    many(1),
    { 'min-recall': 0.9, variants: 'strict', retriever: 'true' },
    /no case has expected_passages/,
  ],
  [
    'max-cost with no price',
    many(1),
    { 'max-cost': 1, 'judge-model': 'claude-future-9' },
    /claude-future-9 has no known price/,
  ],
  ['an unset header variable', many(1), { variants: withHeader }, /variant "app".*UNSET_TOKEN/],
  ['a base that is no report', many(1), { 'base-report': 'notes.txt' }, /notes.txt: cannot read the report/],
  ['an output folder that is a file', many(1), { out: 'notes.txt' }, /out: cannot write to notes.txt/],
])('%s is bad input, found before any request', async (_, cases, settings, message) => {
  const repository = await project(cases, files);
  const error = await repository.evaluate(settings).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
  expect([repository.api.requests, repository.has('.faithgate/report.json')]).toEqual([0, false]);
});

it("refuses a config's unknown variant, but not when its golden set is swapped for another", async () => {
  const config = 'golden: golden\nvariants: [ours]\ngate-variants: [ours]';
  const repository = await project(many(1), { 'faithgate.yml': config, 'other.json': [sound(2)] });
  await expect(repository.evaluate()).rejects.toThrow(/unknown variant "ours"/);
  expect((await repository.evaluate({ golden: 'other.json' })).variants).toMatchObject([
    { name: 'recorded', gated: true },
  ]);
});

it("gates every chosen variant when none of the config's gate-variants is among them", async () => {
  const repository = await project(many(1), { 'faithgate.yml': 'gate-variants: [recorded]' });
  expect((await repository.evaluate({ variants: 'strict' })).variants).toMatchObject([{ name: 'strict', gated: true }]);
});

it("refuses a misspelling in the config's gate-variants, also when variants are picked", async () => {
  const repository = await project(many(1), { 'faithgate.yml': 'gate-variants: [recorded, stict, baseline]' });
  await expect(repository.evaluate({ variants: 'recorded, strict' })).rejects.toMatchObject({
    problems: [expect.stringContaining('Did you mean "strict"')],
  });
});
