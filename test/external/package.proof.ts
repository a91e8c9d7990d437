import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { globSync } from 'tinyglobby';
import { beforeAll, describe, expect, it } from 'vitest';
import { VERSION } from '../../src/version.js';
import { API_KEY, apiError, startAnthropic } from '../fakes/anthropic.js';
import { flawed, jsonl } from '../support/cases.js';
import { folder, writeFiles } from '../support/folder.js';
import { ROOT, started } from '../support/project.js';
import { git, output, run } from './programs.js';
import { suiteFolder } from './suite-folder.js';

const PATH = [dirname(process.execPath), process.env.PATH].join(delimiter);

async function packed(root) {
  const [{ filename }] = JSON.parse(await output('npm', ['pack', '--json', '--pack-destination', root], { cwd: ROOT }));
  return join(root, filename);
}

/** The working tree in a repository of its own, so that the proof is of this code, committed or not. */
async function gitUrl(root) {
  const repository = join(root, 'faithgate.git');
  await git(root, 'init', '--bare', repository);
  const snapshot = (...args) => git(ROOT, '--git-dir', repository, '--work-tree', ROOT, ...args);
  await snapshot('add', '--all');
  await snapshot('commit', '--message', 'Snapshot');
  return `git+${pathToFileURL(repository)}`;
}

/** A new project with the files of one of the folders here, and these packages. */
async function install(template, cwd, packages, type = 'module') {
  cpSync(join(ROOT, 'test/external', template), cwd, { recursive: true });
  writeFiles(cwd, { 'package.json': { private: true, type } });
  await output('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', ...packages], { cwd });
}

const NONE = { code: 0, stdout: '', stderr: '' };

function typeErrors(cwd, files, more) {
  const strictest = { strict: true, exactOptionalPropertyTypes: true, skipLibCheck: false, skipDefaultLibCheck: true };
  const compilerOptions = { ...strictest, module: 'NodeNext', target: 'ES2022', noEmit: true, ...more };
  writeFiles(cwd, { 'tsconfig.json': { compilerOptions, files } });
  return run(process.execPath, [join(ROOT, 'node_modules/typescript/bin/tsc')], { cwd });
}

const root = suiteFolder();
const consumer = join(root, 'consumer');
let tarball = '';

beforeAll(async () => {
  tarball = await packed(root);
  await install('consumer', consumer, [tarball]);
});

it('installs the same files from a git URL as from npm pack', async () => {
  const cwd = join(root, 'from-git');
  await install('consumer', cwd, [await gitUrl(root)]);
  const filesIn = (project) => globSync('**', { cwd: join(project, 'node_modules/faithgate'), dot: true }).sort();
  expect(filesIn(cwd)).toEqual(filesIn(consumer));
  const version = await output(join(cwd, 'node_modules/.bin/faithgate'), ['--version'], { env: { PATH } });
  expect(version).toBe(`${VERSION}\n`);
});

describe('the packed package', () => {
  const installed = join(consumer, 'node_modules/faithgate');
  const script = (name, cwd, env) => run(process.execPath, [join(consumer, name)], { cwd, env: { PATH, ...env } });
  const cli = (args, cwd) => run(join(consumer, 'node_modules/.bin/faithgate'), args, { cwd, env: { PATH } });

  it('holds the bundle and the schemas, and no sources, tests or fakes', () => {
    const files = globSync('**', { cwd: installed, dot: true });
    expect(files).toEqual(expect.arrayContaining(['LICENSE', 'dist/engine/licenses.txt', 'schemas/config.json']));
    expect(
      files.filter((file) => !/^(dist\/|schemas\/|(LICENSE|README\.md|action\.yml|package\.json)$)/.test(file)),
    ).toEqual([]);
    expect(files.filter((file) => readFileSync(join(installed, file), 'utf8').includes('-for-the-fake'))).toEqual([]);
    expect(API_KEY).toContain('-for-the-fake');
  });

  it('brings one other package with it', () => {
    const names = readdirSync(join(consumer, 'node_modules')).filter((name) => !name.startsWith('.'));
    expect(names).toEqual(['faithgate', 'zod']);
  });

  it('has a CLI that knows its version', async () => {
    expect(await cli(['--version'], consumer)).toEqual({ code: 0, stdout: `${VERSION}\n`, stderr: '' });
  });

  it('goes from init to a green run with no key, and to a red one once an answer is made up', async () => {
    const cwd = folder();
    const read = (name) => readFileSync(join(cwd, name), 'utf8');
    expect(await cli(['init'], cwd)).toMatchObject({ code: 0 });

    expect(await cli(['run', '--judge', 'offline'], cwd)).toMatchObject({ code: 0 });
    expect(JSON.parse(read('.faithgate/report.json'))).toMatchObject({ status: 'passed', variants: [{ score: 1 }] });

    writeFiles(cwd, { 'golden/cases.yml': read('golden/cases.yml').replace(/(answer: .*)30 days/, '$190 days') });
    expect(await cli(['run', '--judge', 'offline'], cwd)).toMatchObject({ code: 1 });
    for (const name of ['report.md', 'report.html', 'junit.xml']) {
      expect(read(`.faithgate/${name}`)).toContain('returned within 90 days');
    }
  });

  it('does nothing when imported, even inside a workflow with a key and a golden set', async () => {
    const api = await started(startAnthropic());
    const cwd = folder({ 'golden/cases.jsonl': jsonl([flawed(1)]) });
    const env = { GITHUB_ACTIONS: 'true', ANTHROPIC_API_KEY: API_KEY, ANTHROPIC_BASE_URL: api.url };
    const { code, stdout, stderr } = await script('imports-only.js', cwd, env);

    expect({ code, stderr, requests: api.requests }).toEqual({ code: 0, stderr: '', requests: 0 });
    const { before, after, exported } = JSON.parse(stdout);
    expect(after).toEqual(before);
    // Newer versions of Node add "module.exports" to the names of a CommonJS module.
    expect(exported.filter((name) => name !== 'module.exports')).toEqual([
      'FaithfulnessJudge',
      'FaithfulnessResult',
      'InputError',
      'JudgeError',
      'assertAllAwaited',
      'audit',
      'default',
      'evaluate',
      'main',
      'toBeFaithfulTo',
    ]);
  });

  it('has a library that judges an answer and runs the gate', async () => {
    const api = await started(startAnthropic());
    const cwd = folder({ 'golden/cases.jsonl': jsonl([flawed(1)]) });
    const { code, stdout, stderr } = await script('judges.js', cwd, {
      ANTHROPIC_API_KEY: API_KEY,
      ANTHROPIC_BASE_URL: api.url,
    });

    expect({ code, stderr, requests: api.requests }).toEqual({ code: 0, stderr: '', requests: 4 });
    expect(JSON.parse(stdout)).toMatchObject({
      result: { score: 0.5, total_claims: 2, unsupported_claims: ['Gift wrapping costs nothing extra.'] },
      report: { status: 'failed', variants: [{ name: 'recorded', score: 0.5 }] },
      isInputError: true,
    });
  });

  describe.each([
    ['NodeNext', 'NodeNext'],
    ['Bundler', 'ESNext'],
  ])('under %s resolution', (moduleResolution, module) => {
    it("has types for ES modules and CommonJS that need neither Node's types nor the SDK", async () => {
      const files = ['uses-library.ts', 'uses-library.cts'];
      expect(await typeErrors(consumer, files, { module, moduleResolution, types: [] })).toEqual(NONE);
    });

    it("takes the SDK's own client", async () => {
      // In a subfolder, where the package's own types cannot find the SDK and lean on it unnoticed.
      const cwd = join(consumer, moduleResolution);
      mkdirSync(join(cwd, 'node_modules'), { recursive: true });
      for (const scope of ['@anthropic-ai', '@types']) {
        symlinkSync(join(ROOT, 'node_modules', scope), join(cwd, 'node_modules', scope));
      }
      cpSync(join(consumer, 'uses-sdk.ts'), join(cwd, 'uses-sdk.ts'));
      expect(
        await typeErrors(cwd, ['uses-sdk.ts'], { module, moduleResolution, types: ['node'], skipLibCheck: true }),
      ).toEqual(NONE);
    });
  });
});

describe('the matcher, in a fresh project', () => {
  const cwd = join(root, 'runners');
  const { devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const RUNNERS = ['jest@30.5.2', '@types/jest@30.0.0', `vitest@${devDependencies.vitest}`];

  beforeAll(() => install('runners', cwd, [tarball, ...RUNNERS], 'commonjs'));

  /** Runs one file with no config. Both runners write the same JSON. */
  async function results(runner, args, file) {
    const api = await started(startAnthropic());
    api.intercept = ({ query }) => {
      const isFirst = api.calls.filter((call) => call.query === query).length === 1;
      return query === 'Throttled?' && isFirst
        ? apiError(429, 'Wait', { headers: { 'retry-after-ms': '5' } })
        : undefined;
    };
    const env = { PATH, NO_COLOR: '1', ANTHROPIC_API_KEY: API_KEY, ANTHROPIC_BASE_URL: api.url };
    const { code, stdout } = await run(join(cwd, 'node_modules/.bin', runner), [...args, file], { cwd, env });
    return { code, ...JSON.parse(stdout).testResults[0] };
  }

  it.each([
    ['jest', ['--json'], 'in-jest.test.js'],
    ['vitest', ['run', '--reporter', 'json'], 'in-vitest.test.mjs'],
  ])('passes and fails as it should under %s', async (...args) => {
    const { code, assertionResults: tests } = await results(...args);
    expect([code, tests.length]).toEqual([1, 8]);
    for (const { title, status, failureMessages } of tests) {
      expect(status, `${title}: ${failureMessages}`).toBe(title.startsWith('green') ? 'passed' : 'failed');
    }
    expect(tests.flatMap(({ failureMessages }) => failureMessages)).toEqual([
      expect.stringContaining('Contradicted: Refunds take 5 days.\n    faq.md: "Refunds take 10 days."'),
      expect.stringContaining('ANTHROPIC_API_KEY'),
      expect.stringContaining('401'),
      expect.stringContaining('the answer is empty'),
    ]);
  });

  it('fails a file that forgets to await it', async () => {
    expect(await results('jest', ['--json'], 'unawaited.test.js')).toMatchObject({
      code: 1,
      message: expect.stringContaining('Put "await" before each'),
    });
  });

  it('has types for both runners', async () => {
    // The runners' own declarations are theirs to check.
    const more = { skipLibCheck: true, types: ['jest'] };
    expect(await typeErrors(cwd, ['types-of-jest.cts'], more)).toEqual(NONE);
    expect(await typeErrors(cwd, ['types-of-vitest.mts'], { ...more, types: [] })).toEqual(NONE);
  });
});
