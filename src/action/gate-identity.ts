import { parseJson } from '../io/decode.js';
import type { Environment } from '../text/secrets.js';
import { keyPart } from './actions-cache.js';
import type { ActionInputs } from './inputs.js';

/** Tells one gate of a repository from the others. */
export interface GateIdentity {
  /** Finds the gate's base: `comment-key`, or else its workflow, job, step and matrix leg, on whatever branch. */
  key: string;
  /** Finds the gate's comment, trend and replies. Legs have one each, even under one `comment-key`. */
  commentKey: string;
  /** What its reports have as `origin.gate`. Shards have another `id` than the job that merges them, and its `leg`. */
  signature: { id: string; leg: string };
  /** For people. Undefined where nothing suggests that there is a second gate. */
  name: string | undefined;
  /** What is gated. It tells apart jobs that share a key, as the callers of one reusable workflow do. */
  subject: string;
  /** Set where another job leaves this step's base, under a key that this one may not know. */
  follows?: 'merge' | 'workflow';
}

const NAMING_INPUTS = ['config', 'golden', 'tags'];
const SUBJECT_INPUTS = [...NAMING_INPUTS, 'variants', 'gate-variants'];

const scalarValues = (value: unknown): string[] =>
  typeof value === 'object' ? Object.values(value ?? {}).flatMap(scalarValues) : [String(value)];

/** The matrix leg's values. Shards are parts of one gate, so the value that numbers them is left out. */
function legOf({ matrix = '', shard }: ActionInputs['values']): string[] {
  const entries = Object.entries(parseJson(matrix) ?? {});
  if (shard === undefined) return scalarValues(entries.map(([, value]) => value));
  const [index, total] = shard.split('/').map((part) => part.trim());
  const others = entries.filter(([name, value]) => !(/total|count|shards/i.test(name) && String(value) === total));
  const leg = scalarValues(others.map(([, value]) => value));
  const numbering = leg.findLastIndex((value) => value === shard || value === index);
  return leg.filter((_, at) => at !== numbering);
}

export function identifyGate(commentKey: string | undefined, { values }: ActionInputs, env: Environment): GateIdentity {
  const { GITHUB_WORKFLOW_REF: file, GITHUB_WORKFLOW: workflow, GITHUB_JOB: job, GITHUB_ACTION: step } = env;
  const given = (names: string[]) => names.flatMap((name) => values[name]?.replace(/\s*\n\s*/g, ', ') ?? []);
  const leg = legOf(values);
  const workflowFile = file?.replace(/@.*/, '');
  const place = [workflowFile, workflow, job, step, ...leg].join('/');
  const withLeg = commentKey === undefined ? place : [commentKey, ...leg].join('/');
  return {
    key: commentKey ?? place,
    commentKey: withLeg,
    signature: { id: keyPart(withLeg), leg: keyPart([workflowFile, leg.toSorted()]) },
    name: commentKey ?? ((leg.length > 0 ? leg : given(NAMING_INPUTS)).join(', ') || undefined),
    subject: [...given(SUBJECT_INPUTS), ...leg].join(', '),
    follows: values.post ? 'workflow' : values.shard ? 'merge' : undefined,
  };
}
