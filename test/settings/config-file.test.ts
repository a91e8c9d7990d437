import { expect, it } from 'vitest';
import { many } from '../support/cases.js';
import { project } from '../support/project.js';

const LIMIT = 'threshold: 0.99\n';
const run = async (files, settings = {}) => (await project(many(1), files)).evaluate({ judge: 'offline', ...settings });
const unread = ({ notes }) => notes.filter((note) => note.includes('is not read')).map((note) => note.split(':')[0]);

it.each([
  '.faithgate.yml',
  'faithgate.yml.txt',
  'faithgate.config.yaml',
  '.github/faithgate.yml',
  'golden/.faithgate.yaml',
])('stops for %s, unless "config" names it', async (name) => {
  await expect(run({ [name]: LIMIT })).rejects.toThrow(`${name}: this looks like a config`);
  expect(unread(await run({ [name]: LIMIT }, { config: name }))).toEqual([]);
});

it('tells a config called faithgate.json from a report or cases of that name', async () => {
  await expect(run({ 'faithgate.json': { threshold: 0.9 } })).rejects.toThrow(
    'faithgate.json: this looks like a config',
  );
  expect(unread(await run({ 'faithgate.json': { version: 1, status: 'passed' } }))).toEqual([]);
});

it.runIf(process.platform === 'linux')('stops for Faithgate.yml, where letter case matters', async () => {
  await expect(run({ 'Faithgate.yml': LIMIT })).rejects.toThrow('Faithgate.yml: this looks like a config');
});

it.each([
  'golden/faithgate.yml',
  'faithgate.yaml',
  '.faithgate.yml',
  'golden/billing/faithgate.yml',
  'golden/limits.yml',
])('says that %s does not apply beside faithgate.yml, unless "config" has chosen', async (name) => {
  const files = { 'faithgate.yml': 'k: 3\n', [name]: LIMIT };
  expect(unread(await run(files))).toEqual([name]);
  expect(unread(await run(files, { config: 'faithgate.yml' }))).toEqual([]);
});

it('says nothing of the config in use, a spare copy or a workflow', async () => {
  const files = {
    'golden/faithgate.yml': LIMIT,
    'faithgate.yml.bak': LIMIT,
    '.github/workflows/faithgate.yml': 'on: push',
  };
  expect(unread(await run(files))).toEqual([]);
});

it.each([
  ['accept: []\nk: 3\n"accept": []\n', 'faithgate.yml:3: "accept" is there twice (first on line 1)'],
  ['fields:\n  query: a\n  query: b\n', 'faithgate.yml:3: "query" is there twice (first on line 2)'],
])('names a key that is there twice in %j', async (text, message) => {
  await expect(run({ 'faithgate.yml': text })).rejects.toThrow(message);
});
