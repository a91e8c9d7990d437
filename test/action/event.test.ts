import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readEvent } from '../../src/action/event.js';
import { REPOSITORY } from '../fakes/github.js';
import { folder } from '../support/folder.js';
import { EVENTS, HEAD } from '../support/workflow.js';

const read = ({ name, ref, payload }) =>
  readEvent({
    GITHUB_EVENT_NAME: name,
    GITHUB_REF: ref,
    GITHUB_REPOSITORY: REPOSITORY,
    GITHUB_EVENT_PATH: join(folder({ 'event.json': payload }), 'event.json'),
  });

const listed = (number, sha) => ({ number, head: { sha }, base: { ref: 'release' } });

it("takes from a run's pull requests only the one that is at its commit", () => {
  const own = (...pull_requests) =>
    read(EVENTS.workflowRun({ head_repository: { full_name: REPOSITORY }, pull_requests }));
  expect(own(listed(3, 'other'), listed(7, HEAD))).toMatchObject({
    pullRequest: 7,
    commit: HEAD,
    baseBranch: 'release',
  });
  expect(own(listed(3, HEAD), listed(7, HEAD)).pullRequest).toBeUndefined();
});

it("takes none for a fork's run, which is compared with the default branch and is no base itself", () => {
  expect(read(EVENTS.workflowRun({ pull_requests: [listed(3, HEAD)] }))).toMatchObject({
    pullRequest: undefined,
    baseBranch: 'main',
    branch: undefined,
  });
});

it("finds a merge queue's pull request, whatever the base branch is called", () => {
  expect(read({ ...EVENTS.mergeGroup(), ref: 'refs/heads/gh-readonly-queue/v2/pr-1-a/pr-42-abc123' }).queued).toBe(42);
});
