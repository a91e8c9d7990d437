import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

/** A scratch folder that a whole suite shares, for a set-up too slow to repeat for each test. */
export function suiteFolder() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'faithgate-')));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  return root;
}
