import { execFile } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { loadCases } from '../src/golden/load.js';
import { resolveSettings } from '../src/settings/resolve.js';
import { API_KEY } from './fakes/anthropic.js';
import { many } from './support/cases.js';
import { folder } from './support/folder.js';
import { DIST, project, ROOT } from './support/project.js';

const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(join(ROOT, page), 'utf8');

function blocks(language, pattern) {
  const found = PAGES.flatMap((page) =>
    [...read(page).matchAll(/^```(\w+)\n([\s\S]*?)^```$/gm)].map(([, tag, code]) => ({ page, tag, code })),
  );
  return found.filter(({ tag, code }) => tag === language && pattern.test(code));
}

const LABELLED = blocks('yaml', /^# golden\/labelled.yml/)[0].code;

it.each(blocks('yaml', /^(# faithgate.yml|retriever:)/))('a config in $page is valid', async ({ code }) => {
  const settings = await resolveSettings(
    { source: 'flag', values: {}, where: String },
    folder({ 'faithgate.yml': code }),
    {},
  );
  expect(settings.configured.size).toBeGreaterThan(0);
});

it.each(blocks('yaml', /^cases:/m))('a golden set in $page loads', async ({ code }) => {
  const referenced = Object.fromEntries(
    [...code.matchAll(/file:\/\/([\w./-]+)/g)].map(([, path]) => [`golden/${path}`, 'Text.']),
  );
  const cwd = folder({ 'golden/cases.yml': code, ...referenced });
  const { cases, problems } = await loadCases({ golden: ['golden/cases.yml'], fields: {}, cwd, workspace: cwd });
  expect([problems, cases.length > 0]).toEqual([[], true]);
});

it.each(blocks('sh', /^(faithgate|node dist\/cli.js) [^<]*$/))('commands in $page run', async ({ code }) => {
  const { cli, cwd } = await project(many(4), code.includes('labelled') ? { 'golden/labelled.yml': LABELLED } : {});
  cpSync(join(ROOT, 'examples'), join(cwd, 'examples'), { recursive: true });
  const commands = [...code.matchAll(/^(?:faithgate|node dist\/cli.js) ([^#\n]*)/gm)].map(([, args]) => args.trim());
  // The Python example has a test of its own, which does without Python where there is none.
  for (const command of commands.filter((each) => !each.includes('python'))) {
    const { code: exitCode, stderr } = await cli(command.split(' '));
    expect(exitCode, `${command}\n${stderr}`).toBe(0);
  }
});

/** Installs the bundle under test as a package, beside Vitest. */
function install(cwd) {
  const installed = join(cwd, 'node_modules/faithgate');
  cpSync(join(ROOT, 'package.json'), join(installed, 'package.json'));
  cpSync(join(ROOT, 'scripts/entries'), join(installed, 'dist'), { recursive: true });
  symlinkSync(join(DIST, 'index.js'), join(installed, 'dist/index.js'));
  symlinkSync(join(ROOT, 'node_modules/vitest'), join(cwd, 'node_modules/vitest'));
}

it.each(blocks('js', / 'faithgate(\/vitest)?'/))('a program in $page runs', async ({ code }) => {
  const { api, cwd } = await project(many(2), { 'example.test.mjs': code });
  install(cwd);
  const runner = code.includes("'vitest'") ? ['node_modules/vitest/vitest.mjs', 'run'] : [];
  const env = { ANTHROPIC_API_KEY: API_KEY, ANTHROPIC_BASE_URL: api.url, NO_COLOR: '1' };
  const { stdout } = await promisify(execFile)(process.execPath, [...runner, 'example.test.mjs'], { cwd, env });
  expect(stdout).toMatch(/^(0.5 \[ 'Refunds take 5 days.' \]|passed \[\])|Tests {2}1 passed/);
  expect(api.requests).toBeGreaterThan(0);
});

it.each(blocks('js', /^\/\/ read-row.mjs/))('the module in $page reads a row', async ({ code }) => {
  const hits = [true, false].map((used) => ({ used, ref: 'a.md', body: 'It opens at 8.' }));
  const row = { kind: 'answer', request: { text: 'When?' }, parts: [{ text: 'At' }, { text: '8.' }], hits };
  const { cli } = await project(undefined, { 'read-row.mjs': code, 'golden/a.json': JSON.stringify([row]) });
  const { stdout } = await cli(['validate', '--fields', 'read-row.mjs', '--json']);
  expect(JSON.parse(stdout).cases).toMatchObject([{ query: 'When?', answer: 'At 8.', passages: [{ id: 'a.md' }] }]);
});

const FIGURES = readdirSync(join(ROOT, 'bench'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `bench/${name}`);

describe.each([...PAGES, 'CHANGELOG.md', ...FIGURES])('%s', (page) => {
  const anchorsOf = (path) =>
    [...read(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );

  it('links only to files and headings that exist', () => {
    const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, file, anchor]) => {
      const path = file ? join(dirname(page), file) : page;
      return (
        !existsSync(join(ROOT, path)) || (path.endsWith('.md') && anchor !== '' && !anchorsOf(path).includes(anchor))
      );
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});
