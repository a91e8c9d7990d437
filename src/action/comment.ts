import { hash } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { getOctokit } from '@actions/github';
import * as z from 'zod';
import { messageOf } from '../text/input-error.js';
import type { Log } from '../text/log.js';
import { excerpt } from '../text/wording.js';
import type { Event } from './event.js';

export interface Posting {
  token: string;
  repository: string;
  event: Event;
  gateKey: string;
  body: string;
  /** False to touch only a comment that is there already. */
  mayCreate: boolean;
  signal: AbortSignal;
  log: Log;
}

type Octokit = ReturnType<typeof getOctokit>;
type Issue = { owner: string; repo: string; issue_number: number };

const MOST_TRIES = 3;
const LONGEST_WAIT_SECONDS = 60;
const REQUEST_TIMEOUT_MS = 30_000;

const failureSchema = z.object({
  status: z.number(),
  response: z.object({ headers: z.record(z.string(), z.unknown()) }).optional(),
});
const statusOf = (error: unknown): number | undefined => failureSchema.safeParse(error).data?.status;

/** Seconds until another try makes sense; undefined when none does. */
function retryDelay(error: unknown, tries: number): number | undefined {
  const { status = 500, response } = failureSchema.safeParse(error).data ?? {};
  const headers = response?.headers ?? {};
  if (status >= 500) return tries;
  if (status !== 403 && status !== 429) return undefined;
  if (headers['retry-after'] !== undefined) return Number(headers['retry-after']);
  if (headers['x-ratelimit-remaining'] === '0')
    return Math.max(0, Number(headers['x-ratelimit-reset']) - Date.now() / 1000);
  return status === 429 || /rate limit/i.test(messageOf(error)) ? LONGEST_WAIT_SECONDS : undefined;
}

/** A personal token can ask REST who it is. An app's token, such as the workflow's own, can only ask GraphQL. */
async function ownLogin(octokit: Octokit): Promise<string> {
  try {
    return (await octokit.rest.users.getAuthenticated()).data.login;
  } catch (error) {
    if ((statusOf(error) ?? 500) >= 500) throw error;
  }
  const reply = await octokit
    .graphql<{ viewer?: { login?: string } } | undefined>('{ viewer { login } }')
    .catch(() => undefined);
  return `${(reply?.viewer?.login ?? 'github-actions').replace(/\[bot\]$/, '')}[bot]`;
}

/** Anyone can paste the marker, so a comment is ours only if it starts with it and we wrote it. */
async function findOwnComment(octokit: Octokit, issue: Issue, marker: string): Promise<number | undefined> {
  const comments = await octokit.paginate(octokit.rest.issues.listComments, { ...issue, per_page: 100 });
  const marked = comments.filter(({ body }) => body?.split(/\r?\n/, 1)[0] === marker);
  if (marked.length === 0) return undefined;
  const login = await ownLogin(octokit);
  return marked.findLast(({ user }) => user?.login === login)?.id;
}

/** The pull request to comment on; undefined when there is none, or when a newer commit's run owns the comment. */
async function findIssue(octokit: Octokit, { repository, event, log }: Posting): Promise<Issue | undefined> {
  const [owner = '', repo = ''] = repository.split('/');
  const { name, commit, pullRequest } = event;
  if (pullRequest !== undefined) {
    const current = await octokit.rest.pulls.get({ owner, repo, pull_number: pullRequest }).catch(() => undefined);
    const head = current?.data.head?.sha;
    if (!head || !commit || head === commit) return { owner, repo, issue_number: pullRequest };
    log.info('The pull request has a newer commit, so the comment is left to its run.');
    return undefined;
  }
  if (!commit || !['push', 'workflow_dispatch', 'workflow_run'].includes(name)) return undefined;
  const { data } = await octokit.rest.repos.listPullRequestsAssociatedWithCommit({ owner, repo, commit_sha: commit });
  const open = data.find(({ state, head }) => state === 'open' && head.sha === commit);
  return open && { owner, repo, issue_number: open.number };
}

async function upsert(octokit: Octokit, posting: Posting): Promise<string | undefined> {
  const issue = await findIssue(octokit, posting);
  if (!issue) return undefined;
  const marker = `<!-- faithgate:${hash('sha256', posting.gateKey).slice(0, 16)} -->`;
  const body = `${marker}\n${posting.body}`;
  const comment_id = await findOwnComment(octokit, issue, marker);
  if (comment_id !== undefined) {
    try {
      return (await octokit.rest.issues.updateComment({ owner: issue.owner, repo: issue.repo, comment_id, body })).data
        .html_url;
    } catch (error) {
      if (statusOf(error) !== 404) throw error;
    }
  }
  return posting.mayCreate ? (await octokit.rest.issues.createComment({ ...issue, body })).data.html_url : undefined;
}

function explain(error: unknown, isThrottled: boolean): string {
  const status = statusOf(error);
  const advice =
    (status === 403 || status === 404) && !isThrottled
      ? 'The job needs "permissions: pull-requests: write", which a pull request from a fork never gets. '
      : '';
  return `Could not post the comment (${status ?? 'no reply'}: ${excerpt(messageOf(error), 200)}). ${advice}The job summary has the same report.`;
}

/** Creates or updates this gate's one comment, and resolves to its URL. Trouble is a warning; only a cancelled wait rejects. */
export async function postComment(posting: Posting): Promise<string | undefined> {
  const octokit = getOctokit(posting.token);
  octokit.hook.before('request', (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
  });
  for (let tries = 1; ; tries++) {
    try {
      // Each try lists the comments anew: a create that seemed to fail may have gone through.
      return await upsert(octokit, posting);
    } catch (error) {
      const delay = retryDelay(error, tries);
      if (delay === undefined || !(delay <= LONGEST_WAIT_SECONDS) || tries === MOST_TRIES) {
        posting.log.warn(explain(error, delay !== undefined));
        return undefined;
      }
      await setTimeout(delay * 1000, undefined, { signal: posting.signal });
    }
  }
}
