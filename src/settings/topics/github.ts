import { choice, text } from '../../model/values.js';
import { ACTION, setting, toggle } from '../setting.js';

/** What the action does on GitHub. */
export const githubSettings = {
  comment: setting(
    'text',
    choice('always', 'on-failure', 'never').default('always'),
    'When to comment on the pull request: always, on-failure or never.',
    { sources: ACTION },
  ),
  'comment-key': setting(
    'text',
    text.optional(),
    'Names this gate, for its comment and its base. Matrix legs must each set their own.',
    {
      fallback: 'the workflow, job and step',
      sources: ACTION,
    },
  ),
  annotations: toggle(true, "Annotate the worst cases' lines in the golden files.", { sources: ACTION }),
  'github-token': setting('text', text.optional(), 'The token that posts the comment.', {
    fallback: "the workflow's token",
    sources: ['input'],
    instead: "Set the action's input.",
  }),
};
