import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { withLockedFile } from '../../src/io/locked-file.js';
import { folder } from '../support/folder.js';

it('lets slow writers of a new file take turns', async () => {
  const path = join(folder(), 'new/a.txt');
  const add = (letter) =>
    withLockedFile(path, async (file) => {
      const text = file.read().toString();
      await setTimeout(20);
      file.replace(text + letter);
    });
  await Promise.all([...'abcd'].map(add));
  expect([...readFileSync(path, 'utf8')].sort().join('')).toBe('abcd');
});

it("removes the copy that a killed writer left, and nobody else's file", async () => {
  const cwd = folder({ 'a.yml': 'a', 'a.yml.0b7c1a52-6d1e-4c0e-9d55-1f6f0a9c3e77.tmp': 'half', 'a.yml.tmp': 'mine' });
  await withLockedFile(join(cwd, 'a.yml'), () => undefined);
  expect(readdirSync(cwd).sort()).toEqual(['a.yml', 'a.yml.tmp']);
});

it('does not write over what an editor saved meanwhile', async () => {
  const path = join(folder({ 'a.yml': 'old' }), 'a.yml');
  const writing = withLockedFile(path, (file) => {
    file.read();
    writeFileSync(path, 'saved');
    file.replace('ours');
  });
  await expect(writing).rejects.toThrow('another program changed it');
  expect(readFileSync(path, 'utf8')).toBe('saved');
});

it('stops waiting when it is cancelled', async () => {
  const path = join(folder(), 'a.yml');
  const controller = new AbortController();
  const second = () => withLockedFile(path, () => 1, { signal: controller.signal, onWait: () => controller.abort() });
  await expect(withLockedFile(path, second)).rejects.toThrow('cancelled');
});
