import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../src/input/limits.js';
import { folder } from '../support/folder.js';
import { casesIn, load, loadFrom, problemsIn } from './loading.js';

const one = (query) => `- query: ${query}\n`;
const citing = (path) => `- query: q\n  passages: [file://${path}]\n`;

describe('finding files', () => {
  const tree = {
    'g/b.yaml': one('b'),
    'g/Z.YML': one('Z'),
    'g/sub/a.yaml': one('a'),
    'g/.old/c.yaml': one('c'),
    'g/node_modules/d.yaml': one('d'),
    'g/._b.yaml': '\0',
    'g/prompt.md': 'text',
  };

  it.each([['g'], ['g/**'], ['g/**/*.{yaml,YML}']])(
    'searches %s in a fixed order, past dot folders and node_modules',
    async (pattern) => {
      expect(await load(tree, { golden: [pattern] })).toMatchObject({
        files: ['g/Z.YML', 'g/b.yaml', 'g/sub/a.yaml'],
        problems: [],
      });
    },
  );

  it('reads a file once, however often it is named', async () => {
    expect((await load(tree, { golden: ['g/b.yaml', 'g/*.yaml', './g/b.yaml'] })).cases).toHaveLength(1);
  });

  it('takes brackets in an existing name as they stand', async () => {
    const root = folder({ 'set (1)/a[1].yaml': one('a'), 'set (1)/b.yml': one('b') });
    const golden = [join(root, 'set (1)/a[1].yaml'), join(root, 'set (1)/*.yml')];
    expect((await loadFrom(root, { golden })).files).toEqual(['set (1)/a[1].yaml', 'set (1)/b.yml']);
  });

  it('reads a named file with any ending', async () => {
    expect(await casesIn({ 'a.txt': 'query\tanswer\nq\ta' }, { golden: ['a.txt'] })).toMatchObject([{ answer: 'a' }]);
  });

  it('refuses a pattern that matches nothing, even beside one that does', async () => {
    expect(await problemsIn(tree, { golden: ['g', 'g/*.csv', 'g/subb'] })).toEqual([
      'g/*.csv: matches no YAML, JSON, JSONL, CSV, TSV, Excel or Parquet file. Set "golden" to where the cases are.',
      'g/subb: no such file or folder. Did you mean "sub"? Set "golden" to where the cases are.',
    ]);
  });

  it('refuses an empty set', async () => {
    expect(await problemsIn({ 'g/a.yaml': 'cases: []' }, { golden: ['g'] })).toEqual([
      expect.stringContaining('g: no cases.'),
    ]);
  });

  it('never takes a config, a report or a passage for cases', async () => {
    const root = folder({
      'a.yaml': citing('prices.csv'),
      'prices.csv': 'item,price\ntea,"3',
      'faithgate.yml': 'treshold: 0.9',
      'nightly.yaml': 'fields: {query: frage}\nvariants:\n  - {name: mine, command: run}',
      'in-use.yaml': 'anything: [{at: all}]',
      'out/report.json': { version: 1, status: 'passed', judge: {}, variants: [{ cases: [{ query: 'q' }] }] },
    });
    expect(await loadFrom(root, { exclude: [join(root, 'in-use.yaml')] })).toMatchObject({
      files: ['a.yaml'],
      problems: [],
      warnings: [],
    });
  });

  it('warns of every file that it passes over and that may hold cases', async () => {
    const { warnings, problems } = await load({
      'a.yaml': citing('b.yaml'),
      'b.yaml': one('b'),
      'c.xlsx': 'PK',
      'd.json': { frage: 'q' },
      'faithgate.yml': 'cases: [{query: q}]',
    });
    expect(problems).toEqual([]);
    expect(warnings.map((warning) => warning.split(':')[0]).sort()).toEqual([
      'b.yaml',
      'c.xlsx',
      'd.json',
      'faithgate.yml',
    ]);
  });

  it('refuses records without a query, under any key', async () => {
    expect(await problemsIn({ 'a.yaml': one('a'), 'b.json': { fragen: [{ frage: 'q' }] } })).toEqual([
      expect.stringContaining('b.json:1: no cases in this file (found: fragen)'),
    ]);
  });

  it.each([['g'], ['g/link'], ['g/link/a.yaml'], ['g/*/*.yaml']])(
    'refuses a symlink out of the workspace under %s',
    async (pattern) => {
      const root = folder({ 'g/readme.md': '' });
      symlinkSync(folder({ 'a.yaml': one('secret') }), join(root, 'g/link'));
      expect(await loadFrom(root, { golden: [pattern] })).toMatchObject({
        cases: [],
        problems: [expect.stringContaining('leads out of the workspace')],
      });
    },
  );

  it('follows symlinks within the workspace, but not in circles', async () => {
    const root = folder({ 'g/readme.md': '', 'shared/a.yaml': one('a') });
    symlinkSync(join(root, 'shared'), join(root, 'g/link'));
    symlinkSync(join(root, 'g'), join(root, 'shared/back'));
    expect(await loadFrom(root, { golden: ['g'] })).toMatchObject({ files: ['g/link/a.yaml'], problems: [] });
  });
});

describe('a file:// passage', () => {
  it('is read relative to the golden file, and has its path as its id', async () => {
    const [found] = await casesIn({ 'g/a.yaml': citing('../docs/p.md'), 'docs/p.md': '\ufeffOne.\r\nTwo.' });
    expect(found.passages).toEqual([{ id: '../docs/p.md', text: 'One.\nTwo.' }]);
  });

  it.each([
    ['../secret.txt', 'outside the workspace'],
    ['../absent.txt', 'outside the workspace'],
    ['link.txt', 'outside the workspace'],
    ['.git/config', 'inside .git'],
    ['absent.md', 'no such file'],
    ['docs', 'not a regular file'],
    ['docs/a.pdf', 'a PDF, Office or zip file'],
  ])('is refused at %s', async (path, message) => {
    const root = folder({
      'secret.txt': 's',
      'w/a.yaml': citing(path),
      'w/.git/config': 't',
      'w/docs/a.pdf': '%PDF-1.4',
    });
    symlinkSync(join(root, 'secret.txt'), join(root, 'w/link.txt'));
    expect((await loadFrom(join(root, 'w'))).problems).toEqual([
      expect.stringContaining(`a.yaml:1: file://${path}: ${message}`),
    ]);
  });

  it('is confined to its own folder when the golden file is outside the workspace', async () => {
    const outside = folder({ 'g/a.yaml': citing('p.md'), 'g/b.yaml': citing('../p.md'), 'g/p.md': 'p', 'p.md': 's' });
    const { cases, problems } = await load({}, { golden: [join(outside, 'g')] });
    expect(cases[0].passages).toEqual([{ id: 'p.md', text: 'p' }]);
    expect(problems).toEqual([expect.stringContaining("outside the golden file's folder")]);
  });

  it('is refused when promptfoo would run it', async () => {
    expect(await problemsIn({ 'a.yaml': '- vars: {query: q, context: file://load.py}', 'load.py': '' })).toEqual([
      expect.stringContaining('file://load.py is a script'),
    ]);
  });
});

describe('limits', () => {
  it('refuse a file that is too large', async () => {
    const root = folder({ 'a.jsonl': '' });
    truncateSync(join(root, 'a.jsonl'), LIMITS.fileBytes + 1);
    expect((await loadFrom(root)).problems).toEqual(['a.jsonl: larger than the limit of 200 MB. Split it.']);
  });

  it('refuse a case that is too large', async () => {
    expect(await problemsIn({ 'a.json': [{ query: 'q', passages: ['x'.repeat(LIMITS.caseCharacters)] }] })).toEqual([
      expect.stringContaining('a.json:2: this case has 2,000,001 characters'),
    ]);
  });

  it('refuse too many cases', async () => {
    expect(await problemsIn({ 'a.jsonl': '{"query":"q"}\n'.repeat(LIMITS.cases + 1) })).toEqual([
      'a.jsonl: more than 100,000 cases. Use fewer.',
    ]);
  });

  it('refuse YAML aliases that multiply, and allow one that every case shares', async () => {
    const levels = Array.from({ length: 30 }, (_, at) => `l${at + 1}: &l${at + 1} [*l${at}, *l${at}, *l${at}]`);
    expect(await problemsIn({ 'a.yaml': ['l0: &l0 x', ...levels].join('\n') })).toEqual([
      expect.stringContaining('aliases expand to more than'),
    ]);
    const shared = `p: &p [a, b]\ncases:\n${'- {query: q, passages: *p}\n'.repeat(2000)}`;
    expect(await casesIn({ 'a.yaml': shared })).toHaveLength(2000);
  });

  it.each(['a.json', 'a.yaml'])('refuse endless nesting in %s', async (name) => {
    expect(await problemsIn({ [name]: '['.repeat(100_000) })).toEqual([expect.stringMatching(/nest/)]);
  });
});
