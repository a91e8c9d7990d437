// A change can edit the workflow's inputs as well as the files. A base that was made with today's inputs would have
// today's model or prompt, and so hide whatever that edit broke.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { glob } from 'tinyglobby';
import * as z from 'zod';
import { parseJson } from '../../io/decode.js';
import type { Base } from '../../run/context.js';
import { settingsFor, TOPICS } from '../../settings/schema.js';
import type { ActionInputs } from '../inputs.js';
import type { Step } from '../step.js';

type NoBase = Extract<Base, { missing: string }>;

/** A step that uses this action, with its inputs as they are written. */
interface WrittenStep {
  job: string;
  inputs: Record<string, string | undefined>;
  /** The job's matrix, as JSON. */
  strategy: string;
}

const textSchema = z.unknown().transform((value) => String(value ?? '').trim() || undefined);
const byName = z.record(z.string(), textSchema).catch({});
const stepSchema = z.object({ uses: z.string().default(''), with: byName, env: byName });
const jobSchema = z.object({ steps: z.array(stepSchema).default([]), env: byName, strategy: z.unknown().optional() });
const workflowSchema = z.object({ jobs: z.record(z.string(), jobSchema), env: byName });

/** The inputs that decide what is asked and answered. */
const OF_THE_TEST: readonly string[] = ['config', ...TOPICS.Cases, ...TOPICS.Answers];

const isExpression = (written = ''): boolean => written.includes('${{');

/** Fills in the variables that the workflow itself sets. */
function withVariables(inputs: WrittenStep['inputs'], env: WrittenStep['inputs']): WrittenStep['inputs'] {
  const fill = (text?: string) => text?.replace(/\$\{\{\s*env\.([\w-]+)\s*\}\}/g, (whole, name) => env[name] ?? whole);
  return Object.fromEntries(Object.entries(inputs).map(([name, text]) => [name, fill(text)]));
}

function stepsOf({ jobs, env: shared }: z.infer<typeof workflowSchema>): WrittenStep[] {
  return Object.entries(jobs).flatMap(([job, { steps, env, strategy }]) =>
    steps
      .filter(({ uses }) => /faithgate/i.test(uses))
      .map((step) => ({
        job,
        inputs: withVariables(step.with, { ...shared, ...env, ...step.env }),
        strategy: JSON.stringify(strategy ?? null),
      })),
  );
}

async function stepsIn(repository: string): Promise<WrittenStep[]> {
  const { documentsOf, parseYaml } = await import('../../io/yaml.js');
  const files = await glob('.github/workflows/*.{yml,yaml}', { cwd: repository });
  return files.sort().flatMap((file) => {
    try {
      return stepsOf(workflowSchema.parse(documentsOf(parseYaml(readFileSync(join(repository, file), 'utf8')))[0]));
    } catch {
      // GitHub would not run that workflow either.
      return [];
    }
  });
}

/** The running step as the change has it and as the base had it, if the change edits it. */
function findEdit(now: WrittenStep[], before: WrittenStep[], { values }: ActionInputs): WrittenStep[] {
  const onlyIn = (some: WrittenStep[], others: WrittenStep[]) =>
    some.filter((step) => !others.some((other) => isDeepStrictEqual(step, other)));
  const isRunning = ({ job, inputs }: WrittenStep) =>
    job === process.env.GITHUB_JOB &&
    OF_THE_TEST.every((name) => isExpression(inputs[name]) || inputs[name] === values[name]);
  const [edited, gone] = [onlyIn(now, before), onlyIn(before, now)];
  const own = edited.find(isRunning);
  if (!own) return [];
  const inJob = (steps: WrittenStep[]) => steps.filter(({ job }) => job === own.job);
  const earlier = inJob(gone)[inJob(edited).indexOf(own)] ?? (gone.length === 1 ? gone[0] : undefined);
  return earlier ? [own, earlier] : [];
}

/** A leg whose model or prompt the base's matrix lacks has nothing to be made from. It may have replaced one. */
function lackingLeg(now: WrittenStep, before: WrittenStep, { values }: ActionInputs): NoBase | undefined {
  const leg = Object.entries(parseJson(values.matrix ?? '') ?? {});
  const isUsed = (key: string) => TOPICS.Answers.some((name) => now.inputs[name]?.includes(`matrix.${key}`));
  const has = ({ strategy }: WrittenStep, value: unknown) => strategy.includes(JSON.stringify(value));
  if (!leg.some(([key, value]) => isUsed(key) && has(now, value) && !has(before, value))) return undefined;
  const keepsAll = before.strategy.match(/"(\\.|[^"\\])*"/g)?.every((word) => now.strategy.includes(word));
  return keepsAll
    ? { missing: 'This change adds this leg of the matrix, so it has no base yet.', code: 'new-gate' }
    : { missing: 'No base can be made, because this change replaces a leg of the matrix.' };
}

/** The step's inputs as the base commit, which is copied to `repository`, would have given them. */
export async function inputsBefore(
  { inputs, workspace }: Step,
  { checkout, repository }: { checkout: string; repository: string },
): Promise<ActionInputs | NoBase> {
  const [now, before] = findEdit(await stepsIn(checkout), await stepsIn(repository), inputs);
  const lacking = now && before && lackingLeg(now, before, inputs);
  if (lacking) return lacking;
  const values = { ...inputs.values };
  for (const name of ['config', ...settingsFor('config')]) {
    const written = before?.inputs[name];
    if (written === now?.inputs[name]) continue;
    if (!isExpression(written)) values[name] = written;
    else if (OF_THE_TEST.includes(name)) {
      return { missing: `No base can be made, because this change edits the input ${name}, which was an expression.` };
    }
  }
  // A path that is written from the workspace's own would lead back to today's files.
  const relative = Object.entries(values).map(([name, value]) => [name, value?.replaceAll(`${workspace}/`, '')]);
  return { ...inputs, values: Object.fromEntries(relative) };
}
