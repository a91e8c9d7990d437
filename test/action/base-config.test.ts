import { describe, expect, it } from 'vitest';
import { flawed, sound } from '../support/cases.js';
import { EVENTS, HEAD, TEST_MERGE, workflow } from '../support/workflow.js';

const PINNED = { 'config-from': 'base' };
const CASES = [sound(1, { tags: ['easy'] }), flawed(2)];

describe('config-from: base', () => {
  it("gates by the base's config wherever the pull request puts its own, and says what waits", async () => {
    const loose = { threshold: 0.1, tags: ['easy'], fields: { answer: 'passages[0].text' }, comment: 'never' };
    const baseFiles = { 'golden/faithgate.yml': 'threshold: 0.8' };
    const { action, github, report } = await workflow(CASES, { 'faithgate.yml': loose }, { baseFiles });
    for (const event of [
      EVENTS.pullRequest(),
      EVENTS.mergeGroup(),
      EVENTS.branch('workflow_dispatch', 'change', HEAD),
    ]) {
      expect([(await action(PINNED, { event })).code, report().limits.threshold]).toEqual([1, 0.8]);
    }
    expect(github.comments[0].body).toContain(
      'These edits will apply after the merge: fields; tags; threshold from 0.8 to 0.1; comment from always to never.',
    );
    expect((await action(PINNED, { event: EVENTS.branch() })).code).toBe(0);
  });

  it('reads the commit that the test merge was built on, though the event names an older one', async () => {
    const base = 'f'.repeat(40);
    const options = { base, parents: { [TEST_MERGE]: [base, HEAD] }, baseFiles: { 'faithgate.yml': 'threshold: 0.9' } };
    const { action, report } = await workflow(CASES, {}, options);
    await action(PINNED);
    expect(report().limits.threshold).toBe(0.9);
  });

  it("takes the defaults when the base has no config, and never the pull request's when it cannot be read", async () => {
    const { action, github } = await workflow(CASES, { 'faithgate.yml': 'threshold: 0' });
    expect((await action(PINNED)).code).toBe(1);
    expect(await action({ ...PINNED, config: 'faithgate.yml' })).toMatchObject({
      code: 2,
      stdout: expect.stringContaining('the base commit has no faithgate.yml'),
    });
    github.intercept = () => ({ status: 404, body: { message: 'Not Found' } });
    expect(await action(PINNED)).toMatchObject({ code: 2, stdout: expect.stringContaining('contents: read') });
  });

  it("replaces the base's comment when the pull request breaks the config and turns comments off", async () => {
    const baseFiles = { 'faithgate.yml': 'comment-key: rag' };
    const { action, github, write } = await workflow([sound(1)], baseFiles, { baseFiles });
    await action(PINNED);
    write({ 'faithgate.yml': 'comment: never\ntreshold: 0' });
    expect([(await action(PINNED)).code, github.comments]).toMatchObject([
      2,
      [{ body: expect.stringContaining('could not run') }],
    ]);
  });
});
