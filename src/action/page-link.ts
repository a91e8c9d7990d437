import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import * as z from 'zod';
import { githubOrigin } from '../commands/local-context.js';
import { PAGE_LINK_SLOT } from '../report/markdown/render.js';
import type { Posted } from './comment.js';
import { describeFailure } from './github.js';
import { openStep, type Step } from './step.js';

// The comment is posted before a later step can upload report.html, so it holds only a hidden slot. When the job ends,
// a link takes the slot's place if the page was uploaded.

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
      const { body = '' } = (await issues.getComment({ ...repo, comment_id })).data;
      // A newer run's comment links to that run, and is left as it is.
      if (!body.includes(`](${run_url})`)) return;
      const linked = body.replace(`\n${PAGE_LINK_SLOT}\n`, `\n[Open report.html](${run_url}/artifacts/${page.id})\n`);
      if (linked !== body) await issues.updateComment({ ...repo, comment_id, body: linked });
    });
  } catch (error) {
    runner.info(
      `The comment does not link to report.html (${describeFailure(error)}). That needs "permissions: actions: read".`,
    );
  }
  return 0;
}
