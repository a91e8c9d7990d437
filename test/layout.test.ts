import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, normalize, sep } from 'node:path';
import { expect, it } from 'vitest';
import { grouped } from '../src/model/grouped.js';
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

const sources = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.tsx?$/.test(file) && file.includes(sep))
  .map((file) => ({ file, text: readFileSync(join(ROOT, 'src', file), 'utf8') }));

const imports = sources.flatMap(({ file, text }) =>
  [...text.matchAll(/(?:from |import\()'([^']+)'/g)].map(([, target]) => ({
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

it('gives no two types one name', () => {
  const declarations = sources.flatMap(({ file, text }) =>
    [...text.matchAll(/^(?:export )?(?:interface|class|type) (\w+)/gm)].map(([, name]) => ({ name, file })),
  );
  const shared = [...grouped(declarations, ({ name }) => name)].filter(([, places]) => places.length > 1);
  expect(shared.map(([name, places]) => `${name}: ${places.map(({ file }) => file).join(', ')}`)).toEqual([]);
});

it('has no files that import each other in a circle, even for types', () => {
  const targets = new Map(
    sources.map(({ file, text }) => [
      file.replace(/\.tsx?$/, ''),
      [...text.matchAll(/(?:from |import\()'(\.[^']+)\.jsx?'/g)].map(([, target]) => join(dirname(file), target)),
    ]),
  );
  const [circles, finished] = [[], new Set()];
  function visit(file, path) {
    if (path.includes(file)) circles.push(path.slice(path.indexOf(file)).join(' → '));
    if (path.includes(file) || finished.has(file)) return;
    for (const target of targets.get(file) ?? []) visit(target, [...path, file]);
    finished.add(file);
  }
  for (const file of targets.keys()) visit(file, []);
  expect(circles).toEqual([]);
});

it('keeps the settings out of everything below commands/', () => {
  const readers = sources
    .filter(({ text }) => text.includes('settings/resolve.js'))
    .map(({ file }) => file.split(sep)[0]);
  expect([...new Set(readers)].sort()).toEqual(['action', 'cli', 'commands', 'library']);
});
