import { choice, text } from '../../model/values.js';
import { ACTION, setting, toggle } from '../setting.js';

const INPUT_ONLY = {
  sources: ['input'],
  instead: "Set the action's input, which a pull request's config cannot reach.",
} as const;

/** What the action does on GitHub. */
export const githubSettings = {
  comment: setting(
    'text',
    choice('always', 'on-failure', 'never').default('always'),
    'When to comment on the pull request: always, on-failure (which includes a pass with a warning) or never.',
    { sources: ACTION },
  ),
  'comment-key': setting('text', text.optional(), 'Names this gate, in its comment and for its base.', {
    fallback: 'the workflow, job, step and matrix leg',
    sources: ACTION,
  }),
  annotations: toggle(true, "Annotate the worst cases' lines in the golden files.", { sources: ACTION }),
  'override-label': setting(
    'text',
    text.optional(),
    'A pull-request label that lets a failed gate exit 0, for a change that is worse on purpose.',
    INPUT_ONLY,
  ),
  'config-from': setting(
    'text',
    choice('checkout', 'base').default('checkout'),
    "checkout, or base to gate a pull request by the base commit's config, so that its own edits apply only after the merge.",
    INPUT_ONLY,
  ),
  'cache-from': setting(
    'text',
    choice('any', 'base').default('any'),
    "any, or base to reuse only the verdicts that the base branch saved, and none from a pull request's earlier runs.",
    INPUT_ONLY,
  ),
  post: setting(
    'text',
    text.optional(),
    "On workflow_run: the report.json of a fork's run, to judge again and post as a comment and a commit status.",
    INPUT_ONLY,
  ),
  matrix: setting(
    'text',
    text.optional(),
    'Tells the legs of a matrix apart, so that each is a gate of its own. Leave it unset.',
    {
      fallback: "the job's matrix",
      ...INPUT_ONLY,
    },
  ),
  'github-token': setting('text', text.optional(), "The token for GitHub's API, which posts the comment.", {
    fallback: "the workflow's token",
    sources: ['input'],
    instead: "Set the action's input.",
  }),
};
