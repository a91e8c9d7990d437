import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { resolveSettings } from '../../src/settings/resolve.js';
import { folder } from '../support/folder.js';

const resolved = (values, files = {}, env = {}) =>
  resolveSettings({ source: 'input', values, where: (name) => name }, folder(files), env);
const problemsOf = (values, files, env) =>
  resolved(values, files, env).then(
    () => [],
    (error) => error.problems,
  );

describe('sources', () => {
  it('lays an input over the config, and the config over the default; an empty input is unset', async () => {
    const settings = await resolved({ threshold: '0.7', k: '' }, { 'faithgate.yml': 'threshold: 0.9\nk: 5' });
    expect(settings).toMatchObject({ threshold: 0.7, k: 5, concurrency: 16, 'judge-model': 'claude-sonnet-4-6' });
  });

  it('lifts a configured limit with "off", and turns a configured switch off with "false"', async () => {
    const settings = await resolved(
      { 'min-case-score': 'off', thinking: 'False' },
      { 'faithgate.yml': 'min-case-score: 0.5\nthinking: true' },
    );
    expect(settings).toMatchObject({ 'min-case-score': null, thinking: false });
  });

  it("lifts a configured limit with a program's null", async () => {
    expect((await resolved({ 'min-recall': null }, { 'faithgate.yml': 'min-recall: 0.5' }))['min-recall']).toBeNull();
  });

  it('splits lists at commas and line breaks, but not inside braces', async () => {
    expect((await resolved({ golden: 'a.yml, b/*.{yml,json}\nc.csv\n' })).golden).toEqual([
      'a.yml',
      'b/*.{yml,json}',
      'c.csv',
    ]);
  });

  it.each([
    'query=frage, passages=ctx.text',
    'query: frage\npassages: ctx.text',
    '{"query": "frage", "passages": "ctx.text"}',
  ])('reads the map %j', async (fields) => {
    expect((await resolved({ fields })).fields).toEqual({ query: 'frage', passages: 'ctx.text' });
  });

  it("takes a config's paths relative to that file", async () => {
    const settings = await resolved(
      {},
      { 'golden/faithgate.yml': 'golden: cases.yml\nout: ../out\nbase-report: base.json\nretriever: node r.js' },
    );
    expect(settings).toMatchObject({ golden: ['golden/cases.yml'], out: 'out', 'base-report': 'golden/base.json' });
    expect(settings.retriever).toEqual({ command: 'node r.js', cwd: join(settings.cwd, 'golden') });
  });

  it("picks the config's variants by name", async () => {
    const config =
      'variants:\n  - {name: app, command: run}\n  - prompts/short.md\n  - {name: other, url: "http://127.0.0.1/"}';
    const { variants } = await resolved({ variants: 'short, app, strict' }, { 'faithgate.yml': config });
    expect(variants).toMatchObject([
      { reference: 'prompts/short.md' },
      { name: 'app', command: 'run' },
      { reference: 'strict' },
    ]);
  });

  it('takes the key and the address from the environment when no input has them', async () => {
    const env = { ANTHROPIC_API_KEY: 'from-env\n', ANTHROPIC_BASE_URL: 'http://127.0.0.1:1' };
    expect(await resolved({ 'anthropic-api-key': '' }, {}, env)).toMatchObject({
      'anthropic-api-key': 'from-env',
      'base-url': 'http://127.0.0.1:1',
    });
    expect((await resolved({ 'anthropic-api-key': 'given' }, {}, env))['anthropic-api-key']).toBe('given');
  });
});

describe('a bad setting says where, what and how to fix it', () => {
  it.each([
    [{ threshold: '85' }, 'threshold is "85", but must be a number from 0 to 1. For 85%, write 0.85.'],
    [{ threshold: '85%' }, 'For 85%, write 0.85.'],
    [{ treshold: '0.8' }, 'treshold is not a setting. Did you mean "threshold"?'],
    [{ judge: 'ofline' }, 'must be claude or offline. Did you mean "offline"?'],
    [{ thinking: 'yes' }, 'must be true or false'],
    [{ repeats: '1.5' }, 'must be a whole number from 1 to 100'],
    [{ shard: '9/8' }, 'must be like 2/8'],
    [{ fields: 'querry=frage' }, 'Did you mean "query"?'],
    [{ prices: '{m: {input: 1}}' }, 'prices "m" "output" is missing'],
    [{ refusals: 'exclude' }, 'needs max-refusal-rate'],
    [{ config: 'nope.yml' }, 'nope.yml: cannot read the config: there is no such file'],
  ])('%j', async (values, message) => {
    expect(await problemsOf(values)).toEqual([expect.stringContaining(message)]);
  });

  it('lists all problems of a config, each with its line', async () => {
    const config =
      '# limits\nthreshold: 85\nmin_case_score: 0.5\nvariants:\n  - {name: app, comand: run}\n  - {command: run}';
    expect(await problemsOf({}, { 'faithgate.yml': config })).toEqual([
      expect.stringMatching(/^faithgate.yml:2: threshold is "85"/),
      'faithgate.yml:3: min_case_score is not a setting. Did you mean "min-case-score"?',
      expect.stringMatching(
        /^faithgate.yml:5: variants item 1 has the unknown key "comand".*Did you mean "command"\?$/,
      ),
      expect.stringMatching(/^faithgate.yml:6: variants item 2 "name" is missing/),
    ]);
  });

  it('names the line of broken YAML', async () => {
    expect(await problemsOf({}, { 'faithgate.yml': 'k: 3\nout: a: b' })).toEqual([
      expect.stringMatching(/^faithgate.yml:2: not valid YAML/),
    ]);
  });

  it.each(['anthropic-api-key', 'base-url', 'github-token', 'shard', 'dry-run'])(
    'refuses %s in a config, without showing it',
    async (name) => {
      const [problem] = await problemsOf({}, { 'faithgate.yml': `${name}: http://hunter2` });
      expect(problem).toContain(`${name} cannot be set here`);
      expect(problem).not.toContain('hunter2');
    },
  );

  it('refuses a mangled key without showing it', async () => {
    expect(await problemsOf({}, {}, { ANTHROPIC_API_KEY: '“sk-hunter2”' })).toEqual([
      expect.stringMatching(/^ANTHROPIC_API_KEY has a space.*again.$/),
    ]);
  });

  it('does not show a bad address, which may hold a credential', async () => {
    expect(await problemsOf({}, {}, { ANTHROPIC_BASE_URL: 'user:hunter2@host' })).toEqual([
      expect.not.stringContaining('hunter2'),
    ]);
  });
});
