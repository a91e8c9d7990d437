import { hash, randomBytes } from 'node:crypto';
import type { Environment } from '../text/secrets.js';
import type { Event } from './event.js';
import type { GateIdentity } from './gate-identity.js';

/** A comment's hidden first line: whose it is, and which job wrote it last. Older comments have only `gate`. */
export interface CommentMarker {
  gate: string;
  run?: string;
  attempt?: string;
  subject?: string;
  writer?: string;
  /** The commit, where the writer was the pull request's own run, which alone compares with the base. */
  head?: string;
}

const digest = (text: string, length: number): string => hash('sha256', text).slice(0, length);

export const commitDigest = (commit = ''): string => digest(commit, 8);

export function newMarker(
  { commentKey, subject }: GateIdentity,
  { commit, pullRequest }: Event,
  env: Environment,
): CommentMarker {
  return {
    gate: digest(commentKey, 16),
    // Some runners, such as act, give every run the same number.
    run: digest(`${env.GITHUB_RUN_ID}/${commit}`, 8),
    attempt: env.GITHUB_RUN_ATTEMPT ?? '',
    subject: digest(subject, 8),
    writer: randomBytes(4).toString('hex'),
    head: pullRequest === undefined ? '' : commitDigest(commit),
  };
}

export const markerLine = ({ gate, run, attempt, subject, writer, head }: CommentMarker): string =>
  `<!-- faithgate:${[gate, run, attempt, subject, writer, head].join('_')} -->`;

export function readMarker(body = ''): CommentMarker | undefined {
  const [gate, run, attempt, subject, writer, head] =
    /^<!-- faithgate:(\w+) -->(\r?\n|$)/.exec(body)?.[1]?.split('_') ?? [];
  return gate ? { gate, run, attempt, subject, writer, head } : undefined;
}

/** A step runs once in an attempt, so another writer in the same one is another call of a reusable workflow. */
export const isOtherJob = (theirs: CommentMarker, ours: CommentMarker): boolean =>
  theirs.run === ours.run &&
  theirs.writer !== ours.writer &&
  (theirs.subject !== ours.subject || (ours.attempt !== '' && theirs.attempt === ours.attempt));
