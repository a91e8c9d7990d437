import type { Environment } from '../text/secrets.js';
import type { Inputs } from './inputs.js';

/** Tells one gate of a repository from the others. */
export interface GateIdentity {
  /** Finds the gate's comment and base: `comment-key`, or else its workflow, job and step, on whatever branch. */
  key: string;
  /** For people. Undefined where nothing suggests that there is a second gate. */
  name: string | undefined;
  /** The inputs that say what is gated. Matrix legs share a key unless each is given one, but often differ in these. */
  subject: string;
}

const NAMING_INPUTS = ['config', 'golden', 'tags'];
const SUBJECT_INPUTS = [...NAMING_INPUTS, 'variants', 'gate-variants'];

export function identifyGate(commentKey: string | undefined, { values }: Inputs, env: Environment): GateIdentity {
  const { GITHUB_WORKFLOW_REF: file, GITHUB_WORKFLOW: workflow, GITHUB_JOB: job, GITHUB_ACTION: step } = env;
  const given = (names: string[]) => names.flatMap((name) => values[name]?.replace(/\s*\n\s*/g, ', ') ?? []).join(', ');
  return {
    key: commentKey ?? [file?.replace(/@.*/, ''), workflow, job, step].join('/'),
    name: commentKey ?? (given(NAMING_INPUTS) || undefined),
    subject: commentKey ?? given(SUBJECT_INPUTS),
  };
}
