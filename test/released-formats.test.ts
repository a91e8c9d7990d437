import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Ledger } from '../src/claude/batch/ledger.js';
import { replySchema } from '../src/claude/reply.js';
import { Store } from '../src/claude/store.js';
import * as library from '../src/index.js';
import { silentLog } from '../src/messages/log.js';
import { readReport } from '../src/run/read-report.js';
import { project, ROOT } from './support/project.js';

describe('what users stored with format 1', () => {
  const stored = join(ROOT, 'test/fixtures/released/1');
  const json = (name) => JSON.parse(readFileSync(join(stored, name), 'utf8'));

  async function copy() {
    const repository = await project();
    cpSync(stored, repository.cwd, { recursive: true });
    return repository;
  }

  it.each(['report.json', 'shard.json'])('%s opens whole', (name) => {
    expect(readReport(name, stored)).toMatchObject(json(name));
  });

  it('a shard still merges', async () => {
    const report = await (await copy()).evaluate({ merge: 'shard.json' });
    expect([report.status, report.variants.map(({ score }) => score)]).toEqual(['passed', [1, 0]]);
  });

  it('a config and a golden set give the same cases, ids and limits', async () => {
    const { cases, limits } = json('report.json');
    expect(await (await copy()).evaluate({ judge: 'offline' })).toMatchObject({ cases, limits, status: 'passed' });
  });

  it("a cache entry and a pending batch's note are read", () => {
    const store = new Store(join(stored, 'cache'), silentLog);
    const [note, entry] = [true, false].map((isNote) =>
      store.names().find((name) => name.startsWith('batch-') === isNote),
    );
    expect(store.read(entry, replySchema)).toMatchObject(json(`cache/v1/${entry}.json`).value);
    expect(new Ledger(store).claim(json(`cache/v1/${note}.json`).value.requests[0].key)).toEqual({
      id: 'msgbatch_1',
      ask: 1,
    });
  });
});

it('keeps the released exports', () => {
  expect(Object.keys(library)).toEqual(
    expect.arrayContaining(['evaluate', 'FaithfulnessJudge', 'FaithfulnessResult', 'InputError', 'JudgeError', 'main']),
  );
});
