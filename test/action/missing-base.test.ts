import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { GOLDEN_TEMPLATE } from '../../src/commands/init/templates.js';
import { GITHUB_TOKEN, REPOSITORY } from '../fakes/github.js';
import { flawed, jsonl, many, sound } from '../support/cases.js';
import { folder } from '../support/folder.js';
import { commitAll, git } from '../support/git.js';
import { EVENTS, FORK, workflow } from '../support/workflow.js';

const GATE = { threshold: 0.5 };
const WORKFLOW = { '.github/workflows/ci.yml': 'uses: faithgate/faithgate@v1' };
const golden = (cases) => ({ 'golden/cases.jsonl': jsonl(cases) });
const [SOUND, WORSE] = [golden(many(3)), golden([flawed(1), sound(2), sound(3)])];

const command = (name) => ({
  name,
  command: [process.execPath, '-e', 'process.stdout.write(fs.readFileSync("answers.jsonl"))'],
});
const PIPELINE = {
  'faithgate.yml': { variants: [command('app')] },
  'answers.jsonl': jsonl(many(3).map(({ id, answer }) => ({ id, answer }))),
};

/** A repository that has stored no base, with `before` on the base commit and `after` in the pull request. */
async function change(before, after, githubOptions = {}) {
  const repository = await workflow(undefined, before, githubOptions);
  const event = EVENTS.pullRequest();
  const base = commitAll(repository.cwd);
  event.payload.pull_request.base.sha = base;
  for (const [name, content] of Object.entries(after)) {
    if (content === undefined) rmSync(join(repository.cwd, name));
    else repository.write({ [name]: content });
  }
  commitAll(repository.cwd);
  async function outcome(inputs = GATE) {
    const { code } = await repository.action({ 'base-report': '', ...inputs }, { event });
    const { status, notices } = repository.report();
    return [code, status, ...notices.filter(({ level }) => /incomplete|caution/.test(level)).map(({ code }) => code)];
  }
  return { ...repository, base, event, outcome };
}

describe('a base that was never stored is made from the base commit', () => {
  it('for recorded answers, paying only for the one that differs, and leaving the checkout as it was', async () => {
    const { outcome, report, base, api, cwd } = await change(SOUND, WORSE);
    expect((await outcome()).slice(0, 2)).toEqual([1, 'failed']);
    expect([report().base.commit, report().usage.requests]).toEqual([base, api.requests]);
    const soundOnes = api.calls.filter(({ kind, query }) => kind === 'judge' && query === sound(2).query);
    expect([soundOnes.length, git(cwd, 'status', '--short')]).toEqual([1, '']);
  });

  it("for a prompt, with that commit's text", async () => {
    const prompt = (text) => ({ 'answer.md': `${text} {{context}} {{query}}` });
    const { outcome, api } = await change({ ...SOUND, ...prompt('Be exact.') }, prompt('Be bold.'));
    api.intercept = (call) =>
      call.kind === 'answer' && JSON.stringify(call).includes('Be bold.') ? { text: 'It ships by owl.' } : undefined;
    expect((await outcome({ ...GATE, threshold: 0, variants: 'answer.md' })).slice(0, 2)).toEqual([1, 'failed']);
  });

  it("from that commit's files, though an input names them by the workspace's path", async () => {
    const { outcome, cwd } = await change(SOUND, WORSE);
    expect(await outcome({ ...GATE, golden: join(cwd, 'golden') })).toEqual([1, 'failed']);
  });

  it('but not for a prompt that lies outside the repository, or that the change feeds from a retriever', async () => {
    const outside = join(folder({ 'answer.md': '{{context}} {{query}}' }), 'answer.md');
    expect(await (await change(SOUND, {})).outcome({ variants: outside })).toEqual([3, 'incomplete', 'no-base']);

    const config = { variants: ['baseline'] };
    const { outcome } = await change(
      { ...SOUND, 'faithgate.yml': config },
      {
        'faithgate.yml': { ...config, retriever: { command: command('').command } },
        'answers.jsonl': jsonl(many(3).map(({ id, passages }) => ({ id, passages }))),
      },
    );
    expect(await outcome()).toEqual([3, 'incomplete', 'no-base']);
  });

  it("without running a hook of that commit's", async () => {
    const { action, event, cwd } = await change(SOUND, {});
    const home = folder({ '.gitconfig': '[core]\nhooksPath = hooks\n' });
    mkdirSync(join(cwd, 'hooks'));
    writeFileSync(join(cwd, 'hooks/post-checkout'), `#!/bin/sh\ntouch '${home}/ran'\n`, { mode: 0o755 });
    event.payload.pull_request.base.sha = commitAll(cwd);
    const { code } = await action({ 'base-report': '' }, { event, env: { HOME: home, RUNNER_TEMP: home } });
    expect([code, existsSync(join(home, 'ran'))]).toEqual([0, false]);
    expect(readdirSync(join(home, 'faithgate')).filter((name) => name.startsWith('commit-'))).toEqual([]);
  });

  it('within the same max-cost', async () => {
    const { outcome, report } = await change(golden(many(30, flawed)), golden(many(30)));
    await outcome({ 'base-report': 'off', ...GATE, cache: false });
    const budget = report().usage.cost_usd + 0.1;
    expect((await outcome({ ...GATE, cache: false, 'max-cost': budget }))[1]).toBe('incomplete');
    expect(report().usage.cost_usd).toBeLessThanOrEqual(budget);
  });

  it.runIf(process.getuid?.() === 0)('in a container, where the checkout belongs to another user', async () => {
    const { outcome, cwd } = await change(SOUND, WORSE);
    execFileSync('chown', ['-R', '12345', cwd]);
    expect(await outcome()).toEqual([1, 'failed']);
  });

  it("which is fetched with the workflow's token, and is missing if that fails", async () => {
    const { action, event, github, cwd } = await change(SOUND, WORSE);
    const sent = [];
    github.intercept = ({ url, headers }) =>
      void (url.pathname.endsWith('/info/refs') && sent.push(headers.authorization));
    git(cwd, 'remote', 'add', 'origin', `${github.url}/${REPOSITORY}`);
    event.payload.pull_request.base.sha = 'f'.repeat(40);
    const { code, stdout } = await action(
      { ...GATE, 'base-report': '' },
      { event, env: { GITHUB_SERVER_URL: github.url } },
    );
    const credential = Buffer.from(`x-access-token:${GITHUB_TOKEN}`).toString('base64');
    expect([code, sent[0], stdout.includes(credential)]).toEqual([3, `basic ${credential}`, false]);
  });

  it('but not when the job wrote the answers, which can then only fail', async () => {
    const { outcome, write } = await change(SOUND, {});
    write(WORSE);
    expect(await outcome()).toEqual([3, 'incomplete', 'no-base']);
    expect(await outcome({ threshold: 1 })).toEqual([1, 'failed']);
  });
});

describe("a base that is made has that commit's inputs, where the change edits the workflow", () => {
  const gate = (inputs) => ({
    '.github/workflows/faithgate.yml': {
      jobs: { faithfulness: { steps: [{ uses: 'faithgate/faithgate@v1', with: inputs }] } },
    },
  });
  const worseOnHaiku = ({ kind, params }) =>
    kind === 'answer' && params.model.includes('haiku') ? { text: 'It ships by owl.' } : undefined;
  async function edited(before, after, files = {}) {
    const repository = await change({ ...SOUND, ...gate(before) }, { ...gate(after), ...files });
    repository.api.intercept = worseOnHaiku;
    return repository.outcome(after);
  }
  const prompt = { variants: 'baseline', threshold: 0 };
  const cheaper = { ...prompt, 'answer-model': 'claude-haiku-4-5' };

  it('for a worse model', async () => {
    expect((await edited(prompt, cheaper)).slice(0, 2)).toEqual([1, 'failed']);
  });

  it('for cases that move as they get worse', async () => {
    const moved = { 'golden/cases.jsonl': undefined, 'eval/cases.jsonl': WORSE['golden/cases.jsonl'] };
    expect(await edited(GATE, { ...GATE, golden: 'eval' }, moved)).toEqual([1, 'failed']);
  });

  it('for a looser limit, and a new variant', async () => {
    const more = { variants: 'recorded, new.md', threshold: 0 };
    expect(await edited(GATE, more, { 'new.md': '{{context}} {{query}}' })).toEqual([
      0,
      'passed',
      'new-variant',
      'loosened',
    ]);
  });

  /** The model is given by `expression`, which `before` and `after` set in the job. */
  async function setInJob(expression, before, after, more = {}) {
    const inputs = { ...prompt, tags: null, 'answer-model': `\${{ ${expression} }}` };
    const files = (job) => ({
      '.github/workflows/faithgate.yml': {
        jobs: { faithfulness: { ...job, steps: [{ uses: 'faithgate/faithgate@v1', with: inputs }] } },
      },
    });
    const { outcome, api } = await change({ ...SOUND, ...files(before) }, files(after));
    api.intercept = worseOnHaiku;
    return outcome({ ...cheaper, ...more });
  }
  const [SONNET, HAIKU] = ['claude-sonnet-4-6', cheaper['answer-model']];

  it('for a model in a variable', async () => {
    const outcome = await setInJob('env.MODEL', { env: { MODEL: SONNET } }, { env: { MODEL: HAIKU } });
    expect(outcome.slice(0, 2)).toEqual([1, 'failed']);
  });

  it("and is never a new leg's own run", async () => {
    const legs = (...model) => ({ strategy: { matrix: { model } } });
    const outcome = (...models) =>
      setInJob('matrix.model', legs(SONNET), legs(...models), { matrix: JSON.stringify({ model: HAIKU }) });
    expect(await outcome(SONNET, HAIKU)).toEqual([0, 'passed', 'new-gate']);
    expect(await outcome(HAIKU)).toEqual([3, 'incomplete', 'no-base']);
  });

  it('and is missing where they cannot be known', async () => {
    const before = { ...prompt, 'answer-model': `\${{ vars.MODEL }}` };
    expect(await edited(before, cheaper)).toEqual([3, 'incomplete', 'no-base']);
  });
});

describe("a pipeline's base has to be stored", () => {
  it('or the run is incomplete, until a label or a setting answers that', async () => {
    const { outcome, github } = await change({ ...SOUND, ...PIPELINE, ...WORKFLOW }, { 'README.md': 'Hello.' });
    const labelled = { ...GATE, 'override-label': 'go' };
    expect(await outcome(labelled)).toEqual([3, 'incomplete', 'no-base']);
    expect(github.comments[0].body).toMatch(/push: branches.*policy to threshold[\s\S]*add the label "go"/);
    github.labels = ['go'];
    expect(await outcome(labelled)).toEqual([0, 'incomplete', 'no-base']);
    expect(await outcome({ ...GATE, 'on-missing-base': 'warn' })).toEqual([0, 'passed', 'no-base']);
    expect(await outcome({ ...GATE, 'warn-only': true })).toEqual([0, 'passed', 'no-base']);
    expect(await outcome({ policy: 'threshold' })).toEqual([0, 'passed']);
  });

  it('and a config that drops the comparison gets no green tick', async () => {
    const config = (more) => ({ 'faithgate.yml': { ...PIPELINE['faithgate.yml'], ...more } });
    const before = { ...SOUND, ...PIPELINE, ...config({ policy: 'no-worse' }) };
    const { outcome } = await change(before, config({ policy: 'threshold', 'base-report': 'off' }));
    expect(await outcome({})).toEqual([0, 'passed', 'loosened']);
  });
});

it.each([
  ['adds the workflow', { ...SOUND, ...PIPELINE }, WORKFLOW, 'new-gate'],
  ['adds the first cases', WORKFLOW, SOUND, 'new-gate'],
  [
    'connects an assistant to cases without answers',
    golden(many(3, (n) => sound(n, { answer: undefined }))),
    PIPELINE,
    'new-gate',
  ],
  [
    'replaces the sample cases',
    { 'golden/cases.yml': GOLDEN_TEMPLATE },
    { 'golden/cases.yml': undefined, ...SOUND },
    'new-gate',
  ],
  [
    'adds a variant',
    SOUND,
    { ...PIPELINE, 'faithgate.yml': { variants: ['recorded', command('app')] } },
    'new-variant',
  ],
])('a change that %s passes on the absolute limits, and says so', async (_, before, after, code) => {
  expect(await (await change(before, after)).outcome()).toEqual([0, 'passed', code]);
});

it.each([
  ['renames and rewords every case', golden(many(3, flawed, 11))],
  ['renames and rewords its one bad case', golden([flawed(11), sound(2), sound(3)])],
  ['swaps a variant for two others', { ...PIPELINE, 'faithgate.yml': { variants: [command('a'), command('b')] } }],
])('a change that %s is incomplete', async (_, after) => {
  expect((await (await change(SOUND, after)).outcome()).slice(0, 3)).toEqual([3, 'incomplete', 'no-base']);
});

it('a change that replaces a case with a sound one is only warned of', async () => {
  expect(await (await change(SOUND, golden(many(3, sound, 2)))).outcome()).toEqual([0, 'passed', 'removed']);
});

it("a fork's keyless run keeps its answers for post, and one's own fails at once", async () => {
  const { action, event, report } = await change({ ...SOUND, ...PIPELINE }, {}, { readOnly: true });
  const keyless = () => action({ 'anthropic-api-key': '' }, { event });
  expect((await keyless()).code).toBe(2);
  event.payload.pull_request.head.repo = { full_name: FORK };
  expect(await keyless()).toMatchObject({ code: 3, summary: expect.stringContaining('init --forks') });
  expect(report().variants[0].cases.map(({ answer }) => answer)).toEqual(many(3).map(({ answer }) => answer));
});
