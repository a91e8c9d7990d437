import { cpSync, mkdirSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ACTION } from '../../src/version.js';
import { REPOSITORY } from '../fakes/github.js';
import { writeFiles } from '../support/folder.js';
import { DIST, ROOT } from '../support/project.js';
import { loopbackOnly } from './loopback-only.js';
import { git, locate, locateNode } from './programs.js';

/** A git repository under `root`, and the events that GitHub would send for it. */
export async function actRepository(root) {
  const origin = join(root, 'origin');
  mkdirSync(origin, { recursive: true });
  await git(origin, 'init', '--initial-branch', 'main');
  let count = 0;

  async function commit(files) {
    writeFiles(origin, files);
    await git(origin, 'add', '--all');
    await git(origin, 'commit', '--message', 'Change');
    return git(origin, 'rev-parse', 'HEAD');
  }

  /** Gives the event a checkout of `branch` with one commit in it, as actions/checkout would. */
  async function event(name, branch, payload, more = {}) {
    const checkout = join(root, `checkout-${count++}`);
    await git(root, 'clone', '--depth=1', '--branch', branch, pathToFileURL(origin).href, checkout);
    writeFiles(root, { [`event-${count}.json`]: { repository: { default_branch: 'main' }, ...payload } });
    const sha = await git(checkout, 'rev-parse', 'HEAD');
    return { name, sha, checkout, payloadPath: join(root, `event-${count}.json`), ...more };
  }

  async function push(files) {
    const after = await commit(files);
    return event('push', 'main', { ref: 'refs/heads/main', after });
  }

  /** Commits `files` on a branch of main, and builds the test merge. */
  async function pullRequest(files, { from = REPOSITORY, ...more } = {}) {
    const base = await git(origin, 'rev-parse', 'main');
    await git(origin, 'switch', '--force-create', 'change', 'main');
    const head = await commit(files);
    await git(origin, 'switch', '--force-create', 'test-merge', 'main');
    await git(origin, 'merge', '--no-ff', '--message', 'Merge', 'change');
    await git(origin, 'switch', 'main');
    const pull_request = {
      number: 7,
      head: { ref: 'change', sha: head, repo: { full_name: from } },
      base: { ref: 'main', sha: base },
    };
    const github = { head, base, headRepository: from, readOnly: from !== REPOSITORY };
    const payload = { action: 'synchronize', number: 7, pull_request };
    return event('pull_request', 'test-merge', payload, {
      head,
      base,
      github,
      hasSecret: from === REPOSITORY,
      ...more,
    });
  }

  /** The end of a pull request's run. `id` is that run's place among the events. */
  function workflowRun({ head, github }, id, conclusion) {
    const workflow_run = {
      ...{
        id,
        workflow_id: 5,
        name: 'faithgate',
        event: 'pull_request',
        conclusion,
        html_url: 'https://github.com/run',
      },
      ...{ head_sha: head, head_branch: 'change', head_repository: { id: 1, full_name: github.headRepository } },
      actor: { login: 'someone' },
    };
    return event(
      'workflow_run',
      'main',
      { action: 'completed', workflow_run },
      { github: { ...github, readOnly: false } },
    );
  }

  async function run(events) {
    const node = await locateNode(24);
    const actions = {
      [ACTION]: join(root, 'action'),
      'actions/upload-artifact@v7': join(ROOT, 'test/external/artifact-actions/upload'),
      'actions/download-artifact@v8': join(ROOT, 'test/external/artifact-actions/download'),
    };
    cpSync(DIST, join(root, 'action/dist'), { recursive: true });
    cpSync(join(ROOT, 'action.yml'), join(root, 'action/action.yml'));
    writeFiles(root, { 'plan.json': { act: locate('act'), root, actions, events } });
    mkdirSync(join(root, 'home'));
    // act hands its whole environment to the job, and in host mode runs actions with the first `node` on PATH.
    const env = {
      PATH: [dirname(node), '/usr/bin', '/bin'].join(delimiter),
      HOME: join(root, 'home'),
      ACT_DISABLE_VERSION_CHECK: '1',
    };
    const command = [node, join(ROOT, 'test/external/act-runs.js'), join(root, 'plan.json')];
    return JSON.parse(await loopbackOnly(command, env));
  }

  return { origin, commit, push, pullRequest, workflowRun, run };
}
