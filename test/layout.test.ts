import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, normalize, sep } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from './support/project.js';

const ORDER = [
  'text',
  'io',
  'model',
  'settings',
  'input',
  'golden',
  'traces',
  'claude',
  'judge',
  'answers',
  'generate',
  'promote',
  'update',
  'run',
  'gate',
  'blame',
  'report',
  'commands',
  'library',
  'cli',
  'action',
];

const imports = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.tsx?$/.test(file) && file.includes(sep))
  .flatMap((file) =>
    [...readFileSync(join(ROOT, 'src', file), 'utf8').matchAll(/(?:from |import\()'([^']+)'/g)].map(([, target]) => ({
      file,
      folder: file.split(sep)[0],
      target: target.startsWith('.') ? normalize(join(dirname(file), target)).split(sep)[0] : target,
    })),
  );

const importersOf = (pattern) => [
  ...new Set(imports.filter(({ target }) => pattern.test(target)).map(({ folder }) => folder)),
];

it('never imports against the flow of data', () => {
  expect(imports.filter(({ folder, target }) => ORDER.indexOf(target) > ORDER.indexOf(folder))).toEqual([]);
});

it('keeps the SDK in claude/, the toolkit in action/, and I/O out of gate/', () => {
  expect([importersOf(/^@anthropic-ai\//), importersOf(/^@actions\//)]).toEqual([['claude'], ['action']]);
  expect(importersOf(/^node:/)).not.toContain('gate');
});
