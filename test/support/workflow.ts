import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { load as parse } from 'js-yaml';
import { cacheToken, startActionsCache } from '../fakes/actions-cache.js';
import { API_KEY } from '../fakes/anthropic.js';
import { GITHUB_TOKEN, REPOSITORY, startGithub } from '../fakes/github.js';
import { folder } from './folder.js';
import { runHere } from './in-process-action.js';
import { launch, project, ROOT, started } from './project.js';

export const HEAD = 'a'.repeat(40);
export const MAIN = 'b'.repeat(40);
export const TEST_MERGE = 'c'.repeat(40);
export const FORK = 'stranger/helpdesk';

export const EVENTS = {
  pullRequest: (base = 'main') => ({
    name: 'pull_request',
    ref: 'refs/pull/7/merge',
    sha: TEST_MERGE,
    reads: [`refs/heads/${base}`, 'refs/heads/main'],
    payload: { pull_request: { number: 7, head: { sha: HEAD }, base: { ref: base, sha: MAIN } } },
  }),
  branch: (name = 'push', branch = 'main', sha = MAIN) => ({
    name,
    ref: `refs/heads/${branch}`,
    sha,
    reads: ['refs/heads/main'],
    payload: {},
  }),
  mergeGroup: () => ({
    name: 'merge_group',
    ref: `refs/heads/gh-readonly-queue/main/pr-7-${MAIN}`,
    sha: TEST_MERGE,
    reads: ['refs/heads/main'],
    payload: { merge_group: { base_ref: 'refs/heads/main', base_sha: MAIN } },
  }),
  /** The end of the gate's run for a pull request from a fork. */
  workflowRun: (more = {}) => ({
    name: 'workflow_run',
    ref: 'refs/heads/main',
    sha: MAIN,
    reads: [],
    payload: {
      workflow_run: {
        workflow_id: 5,
        event: 'pull_request',
        conclusion: 'success',
        head_sha: HEAD,
        head_branch: 'change',
        head_repository: { full_name: FORK },
        pull_requests: [],
        ...more,
      },
    },
  }),
};

const metadata = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));

const readOutputs = (text) =>
  Object.fromEntries([...text.matchAll(/^(.+)<<(.+)\n([\s\S]*?)\n\2$/gm)].map(([, name, , value]) => [name, value]));

/**
 * A project with a fake GitHub, whose `action()` runs the action as one new job a call. That happens in this process,
 * unless `spawned` asks for the bundle to be started as the runner does it. Its runs have no base until
 * `addActionsCache()` gives them a place for one.
 */
export async function workflow(cases, files = {}, githubOptions = {}) {
  const repository = await project(cases, files);
  const github = await started(startGithub(githubOptions));
  let cache: Awaited<ReturnType<typeof startActionsCache>> | undefined;

  function action(inputs = {}, { event = EVENTS.pullRequest(), env = {}, spawned = false } = {}) {
    const temp = folder({
      'event.json': { repository: { default_branch: 'main' }, ...event.payload },
      output: '',
      summary: '',
      state: '',
    });
    const declared = Object.fromEntries(Object.keys(metadata.inputs).map((name) => [name, '']));
    const given = {
      ...declared,
      'github-token': GITHUB_TOKEN,
      matrix: 'null',
      'base-report': cache ? '' : 'off',
      'anthropic-api-key': API_KEY,
      'base-url': repository.api.url,
      ...inputs,
    };
    const job = {
      cwd: repository.cwd,
      env: {
        ...Object.fromEntries(
          Object.entries(given).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)]),
        ),
        GITHUB_ACTIONS: 'true',
        GITHUB_ACTION: 'gate',
        GITHUB_API_URL: github.url,
        GITHUB_EVENT_NAME: event.name,
        GITHUB_EVENT_PATH: join(temp, 'event.json'),
        GITHUB_JOB: 'faithfulness',
        GITHUB_OUTPUT: join(temp, 'output'),
        GITHUB_REF: event.ref,
        GITHUB_REPOSITORY: REPOSITORY,
        GITHUB_RUN_ID: '99',
        GITHUB_SERVER_URL: 'https://github.com',
        GITHUB_SHA: event.sha,
        GITHUB_STATE: join(temp, 'state'),
        GITHUB_STEP_SUMMARY: join(temp, 'summary'),
        GITHUB_WORKFLOW: 'faithgate',
        GITHUB_WORKFLOW_REF: `${REPOSITORY}/.github/workflows/faithgate.yml@${event.ref}`,
        GITHUB_WORKSPACE: repository.cwd,
        RUNNER_TEMP: temp,
        ...(cache && {
          ACTIONS_CACHE_SERVICE_V2: 'true',
          ACTIONS_RESULTS_URL: cache.url,
          ACTIONS_RUNTIME_TOKEN: cacheToken(event.ref, ...event.reads),
        }),
        ...env,
      },
    };
    const running = spawned ? launch(basename(metadata.runs.main), [], job) : runHere(job);
    const read = (name) => readFileSync(join(temp, name), 'utf8');
    const finished = running.then((result) => ({
      ...result,
      outputs: readOutputs(read('output')),
      summary: read('summary'),
      /** Starts the action once more, as the runner does when the job ends. */
      endJob() {
        const state = Object.entries(readOutputs(read('state'))).map(([name, value]) => [`STATE_${name}`, value]);
        return action(inputs, { event, spawned, env: { ...env, ...Object.fromEntries(state) } });
      },
    }));
    return Object.assign(finished, { child: running.child });
  }

  /** `listed` gives the token `actions: read`. */
  async function addActionsCache({ listed = false } = {}) {
    cache = await started(startActionsCache());
    if (listed) github.caches = cache.entries;
    return cache;
  }

  return { ...repository, github, action, addActionsCache };
}
