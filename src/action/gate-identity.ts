import { parseJson } from '../io/decode.js';
import type { Environment } from '../text/secrets.js';
import type { ActionInputs } from './inputs.js';

/** Tells one gate of a repository from the others. */
export interface GateIdentity {
  /** Finds the gate's base and caches: `comment-key`, or else its workflow, job, step and matrix leg, on whatever branch. */
  key: string;
  /** Finds the gate's comment. Legs have one each, even under one `comment-key`. */
  commentKey: string;
  /** For people. Undefined where nothing suggests that there is a second gate. */
  name: string | undefined;
  /** What is gated. It tells apart jobs that share a key, as the callers of one reusable workflow do. */
  subject: string;
  /** Whether this step gives the verdict on another workflow's gate, whose key it may not know. */
  followsAnother: boolean;
}

const NAMING_INPUTS = ['config', 'golden', 'tags'];
const SUBJECT_INPUTS = [...NAMING_INPUTS, 'variants', 'gate-variants'];

const scalarValues = (value: unknown): string[] =>
  typeof value === 'object' ? Object.values(value ?? {}).flatMap(scalarValues) : [String(value)];

export function identifyGate(commentKey: string | undefined, { values }: ActionInputs, env: Environment): GateIdentity {
  const { GITHUB_WORKFLOW_REF: file, GITHUB_WORKFLOW: workflow, GITHUB_JOB: job, GITHUB_ACTION: step } = env;
  const given = (names: string[]) => names.flatMap((name) => values[name]?.replace(/\s*\n\s*/g, ', ') ?? []);
  // A shard's job leaves no base and no comment, and its `shard` already tells it from the other legs.
  const leg = values.shard ? [] : scalarValues(parseJson(values.matrix ?? '') ?? null);
  const place = [file?.replace(/@.*/, ''), workflow, job, step, ...leg].join('/');
  return {
    key: commentKey ?? place,
    commentKey: commentKey === undefined ? place : [commentKey, ...leg].join('/'),
    name: commentKey ?? ((leg.length > 0 ? leg : given(NAMING_INPUTS)).join(', ') || undefined),
    subject: [...given(SUBJECT_INPUTS), ...leg].join(', '),
    followsAnother: values.post !== undefined,
  };
}
