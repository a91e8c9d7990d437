import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import * as z from 'zod';
import { githubOrigin } from '../commands/local-context.js';
import type { Posted } from './comment.js';
import { describeFailure } from './github.js';
import { openStep, type Step } from './step.js';

// The comment is posted before a later step uploads report.html, so it links to the run's list of artifacts. When the
// job ends the page has an address of its own, which then takes that link's place.

const pendingSchema = z.object({ comment_id: z.number(), digest: z.string() });

/** The page is known by its digest, so the workflow may upload it under any name. */
export function rememberPage({ runner }: Step, { id }: Posted, path: string): void {
  runner.saveState('page', JSON.stringify({ comment_id: id, digest: `sha256:${hash('sha256', readFileSync(path))}` }));
}

/** Never fails the job: without it, the page is one click further away. */
export async function linkUploadedPage(): Promise<number> {
  const { env } = process;
  const { github, runner } = openStep(env, new AbortController().signal);
  if (!env.STATE_page) return 0;
  try {
    const { comment_id, digest } = pendingSchema.parse(JSON.parse(env.STATE_page));
    const { run_url } = githubOrigin(env, undefined);
    await github?.ask(async ({ octokit, repo }) => {
      const { actions, issues } = octokit.rest;
      const run = { ...repo, run_id: Number(env.GITHUB_RUN_ID), per_page: 100 };
      const artifacts = await octokit.paginate(actions.listWorkflowRunArtifacts, run);
      const page = artifacts.find((each) => each.digest === digest);
      if (!page) return;
      // A newer run's comment has that run's link, and so is left as it is.
      const { body = '' } = (await issues.getComment({ ...repo, comment_id })).data;
      const linked = body.replaceAll(`](${run_url}#artifacts)`, `](${run_url}/artifacts/${page.id})`);
      if (linked !== body) await issues.updateComment({ ...repo, comment_id, body: linked });
    });
  } catch (error) {
    runner.info(
      `The comment links to the run's artifacts, and not straight to report.html (${describeFailure(error)}). That needs "permissions: actions: read".`,
    );
  }
  return 0;
}
