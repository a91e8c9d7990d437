import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { load as parse } from 'js-yaml';
import { expect, it } from 'vitest';
import { generatedFiles } from '../../scripts/generated.js';
import { configTemplate, GOLDEN_TEMPLATE } from '../../src/commands/init/templates.js';
import { VERSION } from '../../src/version.js';
import { flawed, sound } from '../support/cases.js';
import { project, ROOT } from '../support/project.js';

const read = (name) => readFileSync(join(ROOT, name), 'utf8');
const validator = (name) =>
  new Ajv({ allowUnionTypes: true, validateFormats: false, strictTuples: false }).compile(
    JSON.parse(read(`schemas/${name}.json`)),
  );

it.each(Object.entries(generatedFiles(ROOT)))('%s is what "npm run generate" writes', (name, content) => {
  expect(read(name)).toBe(content);
});

it('gives no input a default but the matrix and the token, so that the config is not overridden', () => {
  const { inputs, runs } = parse(read('action.yml'));
  expect(Object.keys(inputs).filter((name) => 'default' in inputs[name])).toEqual(['matrix', 'github-token']);
  expect(runs.using).toBe('node24');
});

it("has package.json's version", () => {
  expect(VERSION).toBe(JSON.parse(read('package.json')).version);
});

it('publishes a config schema that takes our configs and refuses bad ones', () => {
  const isValid = validator('config');
  const ours = [
    ...['golden', 'examples/node', 'examples/python'].map((name) => read(`${name}/faithgate.yml`)),
    configTemplate({ golden: ['golden'], lacks: 'nothing' }),
  ];
  expect(ours.map((text) => isValid(parse(text)))).toEqual([true, true, true, true]);
  expect(
    [{ threshold: 85 }, { treshold: 0.8 }, { 'base-url': 'http://127.0.0.1' }].map((each) => isValid(each)),
  ).toEqual([false, false, false]);
});

it('publishes a golden schema that takes our cases and refuses bad ones', () => {
  const isValid = validator('golden');
  expect(
    [read('golden/cases.yml'), GOLDEN_TEMPLATE, 'cases: [{answer: no query}]'].map((text) => isValid(parse(text))),
  ).toEqual([true, true, false]);
});

it('publishes a report schema that takes a real report', async () => {
  const repository = await project([sound(1), flawed(2)]);
  await repository.evaluate();
  const isValid = validator('report');
  expect([isValid(repository.report()), isValid({ ...repository.report(), status: 'green' })]).toEqual([true, false]);
});
