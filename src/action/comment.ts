import type { Log } from '../text/log.js';
import { type CommentMarker, commitDigest, isOtherJob, markerLine, readMarker } from './comment-marker.js';
import type { Event } from './event.js';
import { type Api, httpStatus } from './github.js';
import { findPullRequest } from './pull-request.js';

export interface Posting {
  event: Event;
  marker: CommentMarker;
  body: string;
  /** False to touch only a comment that is there already. */
  mayCreate: boolean;
  log: Log;
}

export interface Posted {
  id: number;
  html_url: string;
}

type Existing = CommentMarker & { id: number };

/** A personal token can ask REST who it is. An app's token, such as the workflow's own, can only ask GraphQL. */
async function ownLogin({ octokit }: Api): Promise<string> {
  try {
    return (await octokit.rest.users.getAuthenticated()).data.login;
  } catch (error) {
    if ((httpStatus(error) ?? 500) >= 500) throw error;
  }
  const reply = await octokit
    .graphql<{ viewer?: { login?: string } } | undefined>('{ viewer { login } }')
    .catch(() => undefined);
  return `${(reply?.viewer?.login ?? 'github-actions').replace(/\[bot\]$/, '')}[bot]`;
}

/** Anyone can paste a marker, so a comment is the gate's only if it starts with one and we wrote it. */
async function commentsOfGate(api: Api, issue_number: number, ours: CommentMarker): Promise<Existing[]> {
  const { octokit, repo } = api;
  const comments = await octokit.paginate(octokit.rest.issues.listComments, { ...repo, issue_number, per_page: 100 });
  const marked = comments.flatMap(({ id, body, user }) => {
    const marker = readMarker(body);
    return marker?.gate === ours.gate ? { ...marker, id, login: user?.login } : [];
  });
  // Nobody knows this step's writer before it has posted, so a retry finds its comment whoever the token says it is.
  const posted = marked.find(({ writer }) => writer === ours.writer);
  if (posted) return [posted];
  const login = marked.length > 0 ? await ownLogin(api) : undefined;
  return marked.filter((each) => each.login === login);
}

/** The comment to replace. Another job's result is left standing, or a pass could hide a failure. */
async function findOwnComment(api: Api, issue: number, { marker }: Posting): Promise<Existing | undefined> {
  const comments = await commentsOfGate(api, issue, marker);
  const free = comments.filter((each) => !isOtherJob(each, marker));
  return free.findLast(({ subject }) => subject === marker.subject) ?? free.at(-1);
}

/** The pull request to comment on; undefined when there is none, or when a newer commit's run owns the comment. */
async function findIssue(api: Api, { event, log }: Posting): Promise<number | undefined> {
  if (event.queued !== undefined) return event.queued;
  if (event.pullRequest === undefined) return (await findPullRequest(api, event))?.number;
  const head = (await findPullRequest(api, event).catch(() => undefined))?.head;
  if (!head || !event.commit || head === event.commit) return event.pullRequest;
  log.info('The pull request has a newer commit, so the comment is left to its run.');
  return undefined;
}

/** Creates or updates the gate's comment. It is safe to repeat: a create that only seemed to fail is found by then. */
export async function upsertComment(api: Api, posting: Posting): Promise<Posted | undefined> {
  const { issues } = api.octokit.rest;
  const issue_number = await findIssue(api, posting);
  if (issue_number === undefined) return undefined;
  const body = `${markerLine(posting.marker)}\n${posting.body}`;
  const existing = await findOwnComment(api, issue_number, posting);
  // A branch's run has no base, so it must not wipe out what the pull request's run found in the same commit.
  if (!posting.marker.head && existing?.head === commitDigest(posting.event.commit)) return undefined;
  if (existing) {
    try {
      return (await issues.updateComment({ ...api.repo, comment_id: existing.id, body })).data;
    } catch (error) {
      if (httpStatus(error) !== 404) throw error;
    }
  }
  return posting.mayCreate ? (await issues.createComment({ ...api.repo, issue_number, body })).data : undefined;
}
