import { endpointSecrets } from '../answers/pipeline/headers.js';
import { claudeSecrets } from '../claude/connection.js';
import type { Settings } from '../settings/resolve.js';
import { looksGenerated, redactor, secretsIn } from '../text/secrets.js';
import type { RunContext } from './context.js';
import { endpointsOf, type Plan } from './plan.js';

/** `redact` is for logs and errors. `redactContent` is for answers, where a password such as "postgres" may be a word. */
export function redactorsFor(
  { variants }: Pick<Plan, 'variants'>,
  settings: Settings,
  { env, client }: Pick<RunContext, 'env' | 'client'>,
) {
  const inHeaders = endpointsOf(variants, settings).flatMap(([, endpoint]) => endpointSecrets(endpoint, env));
  const known = [...claudeSecrets(settings, env, client), settings['github-token'], ...inHeaders];
  const guessed = secretsIn(env);
  return {
    redact: redactor([...known, ...guessed]),
    redactContent: redactor([...known, ...guessed.filter(looksGenerated)]),
  };
}
