import type { Environment } from '../text/secrets.js';

/** What the runner hands to an action and would not hand to a `run:` step. Windows ignores the case of names. */
const WITHHELD = /^(INPUT_|ACTIONS_ID_TOKEN_REQUEST_|ACTIONS_(RUNTIME_TOKEN|RUNTIME_URL|CACHE_URL|RESULTS_URL)$)/i;

export const isWithheld = (name: string): boolean => WITHHELD.test(name);

/** The variables that a pipeline may see, whether it inherits them or gets them in a header. */
export function pipelineEnvironment(env: Environment): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !isWithheld(name)));
}
