import { expect, it } from 'vitest';
import { findExports } from '../../src/traces/find-exports.js';
import { folder } from '../support/folder.js';

const NAMES = ['[eu]/a.json', 'logs/app.log', 'logs/b.jsonl.1.gz', 'logs/day/c.parquet', 'logs/out/report.json'];
const find = (paths) => findExports(paths, folder(Object.fromEntries(NAMES.map((name) => [name, '']))), ['logs/out']);

it.each([
  [['logs'], ['logs/b.jsonl.1.gz', 'logs/day/c.parquet']],
  [['logs/*.log'], ['logs/app.log']],
  [['**/*.parquet', 'logs/day'], ['logs/day/c.parquet']],
  [
    ['[eu]/*', '-'],
    ['[eu]/a.json', 'stdin'],
  ],
  [['logs/out'], ['logs/out/report.json']],
])('finds the exports in %j, each once', async (paths, names) => {
  expect((await find(paths)).files.map(({ name }) => name)).toEqual(names);
});

it('says what it passed over in a folder', async () => {
  expect((await find(['logs'])).notes).toEqual([
    'Passed over 1 file not named as JSON, JSON Lines or Parquet: logs/app.log.',
  ]);
});

it('stops for every path that names nothing', async () => {
  await expect(find(['logs', 'lgos', '*.gz'])).rejects.toThrow(/^lgos: no such file or folder.*\n\*\.gz: no such/);
});
