import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { API_KEY, apiError } from '../fakes/anthropic.js';
import { FEDERATION, federate, RUNNER_TOKEN } from '../fakes/federation.js';
import { GITHUB_TOKEN, REPOSITORY } from '../fakes/github.js';
import { flawed, many, sound } from '../support/cases.js';
import { folder } from '../support/folder.js';
import { ROOT } from '../support/project.js';
import { EVENTS, HEAD, workflow } from '../support/workflow.js';

const commandsIn = ({ stdout, stderr }) =>
  `${stdout}\n${stderr}`.split(/\r\n?|\n/).filter((line) => /^\s*::|##\[/.test(line));

it('runs all four prompts, comments, then updates that comment and exits 1 below the threshold', async () => {
  const { action, api, github, setCases } = await workflow(many(3, (number) => sound(number, { answer: undefined })));
  const inputs = { variants: 'baseline, strict, citation, anti_prior' };
  const first = await action(inputs, { spawned: true });
  expect([first.code, api.calls.filter(({ kind }) => kind === 'answer').length]).toEqual([0, 12]);
  expect(github.comments).toMatchObject([
    { body: expect.stringMatching(/^<!-- faithgate:\w+ -->\n### ✅ faithgate passed/) },
  ]);

  setCases(many(4, (number) => sound(number, { answer: undefined })));
  api.intercept = ({ kind, system }) =>
    kind === 'answer' && system.includes('Distrust') ? { text: 'It ships by owl.' } : undefined;
  const second = await action(inputs, { spawned: true });
  expect([second.code, github.comments.length]).toEqual([1, 1]);
  expect(github.comments[0].body).toContain('faithgate failed: anti\\_prior scores 0.00, below the threshold of 0.85.');
  expect(github.comments[0].body).toContain(
    `[case-1](https://github.com/acme/helpdesk/blob/${HEAD}/golden/cases.jsonl#L1)`,
  );
  expect(second.outputs).toMatchObject({
    status: 'failed',
    passed: 'false',
    score: '0',
    'comment-url': github.comments[0].html_url,
  });
});

it('agrees with itself when 28 of 31 cases are clean and the mean is 0.93', async () => {
  const invented = (number) =>
    sound(number, { answer: `Order ${number} ships in 3 days. It flies. It sings. It glows.` });
  const { action, github, read } = await workflow([...many(28), ...many(3, invented, 29)]);
  const { code, outputs, summary, stdout } = await action();
  expect([code, outputs.status, outputs.passed, Number(outputs.score)]).toEqual([
    0,
    'passed',
    'true',
    expect.closeTo(0.927, 3),
  ]);
  expect(JSON.parse(readFileSync(outputs['report-path'], 'utf8')).usage.cost_usd).toBeCloseTo(
    Number(outputs['cost-usd']),
    8,
  );
  for (const text of [github.comments[0].body, summary, stdout]) {
    expect(text).toMatch(
      /[pP]assed: recorded scores 0.93, meeting the threshold of 0.85. 3 of 31 answers have unsupported claims./,
    );
  }
  expect(read('.faithgate/junit.xml')).toMatch(/<testsuites [^>]*failures="0" errors="0"/);
  expect(stdout).not.toContain('::error');
});

it("reads the config's limits when the inputs are empty", async () => {
  const { action } = await workflow([flawed(1)], { 'faithgate.yml': 'threshold: 0.5' });
  expect([(await action()).code, (await action({ threshold: 0.6 })).code]).toEqual([0, 1]);
});

it('warns, and does not fail, under warn-only', async () => {
  const result = await (await workflow([flawed(1)])).action({ 'warn-only': true });
  expect([result.code, result.outputs.status, result.outputs.passed]).toEqual([0, 'failed', 'false']);
  expect(commandsIn(result).map((line) => line.split(' ')[0])).toEqual(['::warning', '::warning']);
});

it('exits 3, with the cause in the comment, when the key is rejected', async () => {
  const { action, github } = await workflow(many(2));
  const { code, outputs } = await action({ 'anthropic-api-key': 'sk-ant-revoked' });
  expect([code, outputs.status, outputs.score]).toEqual([3, 'incomplete', '']);
  expect(github.comments[0].body).toContain('faithgate incomplete: Anthropic rejected the API key');
});

it.each([
  [{ threshold: 85 }, /For 85%25, write 0.85/],
  [{ treshold: 0.99 }, /Did you mean "threshold"/],
])('exits 2 on %j, and replaces an earlier green comment', async (inputs, message) => {
  const { action, api, github } = await workflow(many(1));
  const bad = await action(inputs);
  expect([bad.code, bad.outputs, api.requests, github.comments]).toEqual([2, { passed: 'false' }, 0, []]);
  expect([bad.stdout, bad.summary]).toEqual([expect.stringMatching(message), expect.stringContaining('could not run')]);
  await action();
  await action(inputs);
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('could not run') }]);
});

it('replaces its green comment when the config that names its comment-key goes bad', async () => {
  const { action, github, write } = await workflow(many(1), { 'faithgate.yml': 'comment-key: rag' });
  await action();
  write({ 'faithgate.yml': 'comment-key: rag\ntreshold: 0.9' });
  await action();
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('could not run') }]);
});

describe('override-label', () => {
  const inputs = { 'override-label': 'worse-on-purpose' };

  it('lets a failed gate exit 0 while the pull request has the label, in the merge queue too', async () => {
    const { action, github } = await workflow([flawed(1)], {}, { labels: ['Worse-On-Purpose'] });
    const { code, outputs, stdout } = await action(inputs);
    expect([code, outputs.status, outputs.passed, stdout.includes('::error')]).toEqual([0, 'failed', 'false', false]);
    expect(github.comments[0].body).toMatch(/overridden/i);
    expect((await action(inputs, { event: EVENTS.mergeGroup() })).code).toBe(0);
    expect((await action({ ...inputs, 'anthropic-api-key': 'sk-ant-revoked' })).code).toBe(3);
  });

  it('does not count while another pull request at the same commit lacks it', async () => {
    const twin = { number: 8, head: { sha: HEAD, ref: 'copy', repo: { full_name: REPOSITORY } }, labels: [] };
    const { action } = await workflow([flawed(1)], {}, { labels: ['worse-on-purpose'], otherPulls: [twin] });
    expect(await action(inputs)).toMatchObject({ code: 1, stdout: expect.stringContaining('#8') });
    twin.labels = [{ name: 'worse-on-purpose' }];
    expect((await action(inputs)).code).toBe(0);
  });

  it("does not count a label that only a re-run's old event has", async () => {
    const { action, github } = await workflow([flawed(1)]);
    const event = EVENTS.pullRequest();
    event.payload.pull_request.labels = [{ name: 'worse-on-purpose' }];
    expect((await action(inputs, { event })).code).toBe(1);
    expect(github.comments[0].body).toContain('add the label "worse-on-purpose"');
    github.intercept = () => ({ status: 403, body: {} });
    expect((await action(inputs, { event, env: { GITHUB_RUN_ATTEMPT: '2' } })).code).toBe(1);
  });
});

it('refuses to judge the base branch in place of the pull request, on pull_request_target', async () => {
  const { action, api } = await workflow([sound(1)]);
  const event = { ...EVENTS.pullRequest(), name: 'pull_request_target' };
  expect([(await action({}, { event })).code, api.requests]).toEqual([2, 0]);
});

it('refuses to re-run on a base that the pull request no longer targets', async () => {
  const { action } = await workflow([sound(1)], {}, { baseBranch: 'release' });
  const rerun = await action({}, { env: { GITHUB_RUN_ATTEMPT: '2' } });
  expect(rerun).toMatchObject({ code: 2, stdout: expect.stringContaining('now targets release') });
});

it("signs in with GitHub's OIDC token, and shows it to no pipeline", async () => {
  const pipeline = `require('node:fs').writeFileSync('seen', JSON.stringify(process.env));
    console.log(JSON.stringify({ id: 'case-1', answer: 'Order 1 ships in 3 days.' }));`;
  const config = { variants: [{ name: 'app', command: [process.execPath, 'app.cjs'] }] };
  const { action, api, read } = await workflow([sound(1)], { 'app.cjs': pipeline, 'faithgate.yml': config });
  const { runnerEnv: env, audiences } = federate(api);
  const inputs = { ...FEDERATION, 'anthropic-api-key': '' };
  expect([(await action(inputs, { env })).code, audiences]).toEqual([0, ['https://api.anthropic.com']]);
  expect(read('seen')).not.toContain(RUNNER_TOKEN);
  expect(await action(inputs)).toMatchObject({ code: 2, stdout: expect.stringContaining('id-token: write') });
});

describe('trouble that is no fault of the input', () => {
  it.skipIf(!existsSync('/dev/full'))('exits 3 on a full disk, with no stack trace', async () => {
    const { action, github } = await workflow([sound(1)]);
    await action();
    const { code, stdout, stderr } = await action({}, { spawned: true, env: { GITHUB_OUTPUT: '/dev/full' } });
    expect([code, github.comments[0].body]).toEqual([3, expect.stringContaining('no space left on device')]);
    expect(stdout + stderr + github.comments[0].body).not.toMatch(/^\s+at /m);
  });

  it('exits 3 on an uncaught error', async () => {
    const crash = "process.on('SIGUSR2', () => { throw new Error('Out of the blue'); });";
    const { action, api, cwd } = await workflow([sound(1)], { 'crash.cjs': crash });
    api.intercept = () => {
      running.child.kill('SIGUSR2');
      return { hang: true };
    };
    const running = action({}, { spawned: true, env: { NODE_OPTIONS: `--require ${join(cwd, 'crash.cjs')}` } });
    const { code, outputs, summary } = await running;
    expect([code, outputs.passed, summary]).toEqual([3, 'false', expect.stringContaining('Out of the blue')]);
  });
});

it("merges no other commit's shards", async () => {
  const { action } = await workflow(many(2));
  await action({ shard: '1/1', out: 'shards' }, { event: EVENTS.branch() });
  expect((await action({ merge: 'shards' })).code).toBe(2);
});

it("annotates the worst cases' lines, within GitHub's ten a step", async () => {
  const { action } = await workflow([...many(20, flawed), sound(21, { answer: 'Order 21 ships in 9 days.' })]);
  const errors = commandsIn(await action()).filter((line) => line.startsWith('::error'));
  expect(errors).toHaveLength(8);
  expect(errors[1]).toContain(
    '::error title=case-21%3A score 0.00,file=golden/cases.jsonl,line=21::Contradicted: Order 21 ships in 9 days.%0A  Passage shipping.md says: “Order 21 ships in 3 days.”',
  );
  expect(commandsIn(await action({ annotations: false }))).toHaveLength(1);
});

it.each([
  [{ RUNNER_DEBUG: '1' }, {}],
  [{}, { verbose: true }],
])("logs each request's case, model, tokens and stop reason under %j %j", async (env, inputs) => {
  const { action } = await workflow(many(1));
  expect((await action(inputs, { env })).stdout).toMatch(
    /judge case-1 \(recorded\): claude-sonnet-4-6, \d+ tokens in, \d+ out, stop reason end_turn/,
  );
});

describe("users' text and secrets", () => {
  it('never turns text into a runner command', async () => {
    const hostile = '::error::forged\r::set-output name=passed::true\n ::stop-commands::x ##[error]forged';
    const { action, api } = await workflow([
      {
        id: '::notice::id',
        query: hostile,
        passages: [hostile],
        tags: ['::notice::tag'],
        answers: { '::notice::variant': `Made up ${hostile} and more.` },
      },
      { id: '##[error]id', query: 'Down', passages: [], answers: { '::notice::variant': 'Any.' } },
    ]);
    api.intercept = ({ query }) => (query === 'Down' ? apiError(400, hostile) : undefined);
    for (const inputs of [{ verbose: true }, { 'max-error-rate': 1 }, { tags: hostile }]) {
      const commands = commandsIn(await action(inputs));
      expect(commands.length).toBeGreaterThan(0);
      expect(commands.filter((line) => !/^::(error|warning) title=/.test(line) || line.includes('##['))).toEqual([]);
    }
  });

  it("keeps the action's inputs from a pipeline, and the pipeline's secrets from the comment", async () => {
    const config = { variants: [{ name: 'app', command: [process.execPath, 'app.js'] }] };
    const app =
      "require('fs').writeFileSync('env.json', JSON.stringify(process.env)); console.error('Bad key ' + process.env.VENDOR_API_KEY); process.exit(1)";
    const { action, github, read } = await workflow(many(1), { 'faithgate.yml': config, 'app.js': app });
    const { code, stdout, summary } = await action(
      { verbose: true },
      { env: { VENDOR_API_KEY: 'vendor-secret-1', ACTIONS_RUNTIME_TOKEN: 'runner-secret-1' } },
    );
    expect(read('env.json')).toContain('vendor-secret-1');
    expect([API_KEY, GITHUB_TOKEN, 'runner-secret-1'].filter((secret) => read('env.json').includes(secret))).toEqual(
      [],
    );
    expect([code, stdout]).toEqual([3, expect.stringContaining('Bad key ***')]);
    expect(github.comments[0].body + stdout + summary + read('.faithgate/report.json')).not.toContain(
      'vendor-secret-1',
    );
  });

  it('does not write through a link that came with the checkout', async () => {
    const { action, cwd } = await workflow(many(1));
    const outside = folder({ precious: 'Keep.' });
    mkdirSync(join(cwd, '.faithgate'));
    symlinkSync(join(outside, 'precious'), join(cwd, '.faithgate/report.md'));
    expect([(await action()).code, readFileSync(join(outside, 'precious'), 'utf8')]).toEqual([2, 'Keep.']);
  });
});

it('turns red when nothing but the example retriever changes', async () => {
  const { action, cwd, github, read, write } = await workflow();
  cpSync(join(ROOT, 'examples'), join(cwd, 'examples'), { recursive: true });
  const inputs = { config: 'examples/node/faithgate.yml' };
  expect((await action(inputs)).code).toBe(0);
  write({ 'examples/node/retriever.js': read('examples/node/retriever.js').replace('.slice(0, k)', '.slice(1, k)') });
  expect((await action(inputs)).code).toBe(1);
  expect(github.comments[0].body).toMatch(/failed: .* below the min-recall[\s\S]*Retrieval missed: expected/);
});
