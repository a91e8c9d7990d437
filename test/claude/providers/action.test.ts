import { expect, it } from 'vitest';
import { API_KEY } from '../../fakes/anthropic.js';
import { AWS, startBedrock } from '../../fakes/clouds.js';
import { FEDERATION, federate, RUNNER_TOKEN } from '../../fakes/federation.js';
import { many } from '../../support/cases.js';
import { started } from '../../support/project.js';
import { workflow } from '../../support/workflow.js';

const NO_KEY = { 'anthropic-api-key': '' };

/** A pipeline that writes down its environment, and ends each answer with the variable that LEAK names. */
const PIPELINE = {
  'faithgate.yml': JSON.stringify({
    threshold: 0,
    variants: [{ name: 'app', command: [process.execPath, 'app.cjs'] }],
  }),
  'app.cjs': `
    require('node:fs').writeFileSync('seen.json', JSON.stringify(process.env));
    require('node:readline').createInterface(process.stdin).on('line', (line) => {
      const { id } = JSON.parse(line);
      console.log(JSON.stringify({ id, answer: id + ' says ' + process.env[process.env.LEAK] }));
    });`,
};

it("signs in with a new token of GitHub's for each exchange, and shows none to a pipeline or the log", async () => {
  const { api, action, read } = await workflow(many(3), PIPELINE);
  const state = Object.assign(federate(api), { lifetime: 1 });
  const inputs = { ...NO_KEY, ...FEDERATION, concurrency: 1 };
  const { code, stdout } = await action(inputs, { env: state.runnerEnv });
  expect([code, new Set(state.audiences)], stdout).toEqual([0, new Set(['https://api.anthropic.com'])]);
  expect(state.audiences.length).toBeGreaterThanOrEqual(api.calls.length);
  expect(read('seen.json')).not.toContain(RUNNER_TOKEN);
  expect(stdout.replace(/^::add-mask::.*/gm, '')).not.toMatch(/dummy\.identity|sk-ant-oat/);
});

it('keeps the auth token input from a pipeline', async () => {
  const { action, read, api } = await workflow(many(1), PIPELINE);
  const { code, stdout } = await action({ ...NO_KEY, 'anthropic-auth-token': API_KEY });
  expect([code, api.calls.length], stdout).toEqual([0, 3]);
  expect(read('seen.json')).not.toContain(API_KEY);
});

it("judges on a cloud, and hides the cloud's secret where a pipeline gives it away", async () => {
  const { action, report } = await workflow(many(1), PIPELINE);
  const cloud = await started(startBedrock());
  const env = { ...AWS, AWS_EC2_METADATA_DISABLED: 'true', LEAK: 'AWS_SECRET_ACCESS_KEY' };
  const { code, stdout } = await action({ ...NO_KEY, provider: 'bedrock', 'base-url': cloud.url }, { env });
  expect([code, cloud.calls.length], stdout).toEqual([0, 3]);
  expect(report().variants[0].cases[0].answer).toMatch(/ says \*\*\*$/);
});

it("leaves a word in an answer that is also another provider's dummy key", async () => {
  const { action, report } = await workflow(many(1), PIPELINE);
  await action(
    {},
    { env: { ANTHROPIC_FOUNDRY_API_KEY: 'test', AWS_SECRET_ACCESS_KEY: 'test', LEAK: 'AWS_SECRET_ACCESS_KEY' } },
  );
  expect(report().variants[0].cases[0].answer).toMatch(/ says test$/);
});

it("names the right input for claude-code-action's spelling", async () => {
  const { action } = await workflow(many(1));
  const { code, stdout } = await action({ anthropic_federation_rule_id: 'fdrl_dummy' });
  expect([code, stdout]).toEqual([2, expect.stringContaining('anthropic-federation-rule-id')]);
});
