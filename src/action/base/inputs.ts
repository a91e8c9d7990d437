// A change can edit the workflow's inputs as well as the files. A base that was made with today's inputs would have
// today's model or prompt, and so hide whatever that edit broke.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { glob } from 'tinyglobby';
import * as z from 'zod';
import { settingsFor, TOPICS } from '../../settings/schema.js';
import type { ActionInputs } from '../inputs.js';
import type { Step } from '../step.js';

/** A step that uses this action, with its inputs as they are written. */
interface WrittenStep {
  job: string;
  inputs: Record<string, string | undefined>;
}

const stepSchema = z.object({
  uses: z.string().default(''),
  with: z.record(z.string(), z.coerce.string()).default({}),
});
const workflowSchema = z.object({ jobs: z.record(z.string(), z.object({ steps: z.array(stepSchema).default([]) })) });

/** The inputs that decide what is asked and answered. */
const OF_THE_TEST: readonly string[] = ['config', ...TOPICS.Cases, ...TOPICS.Answers];

const isExpression = (written = ''): boolean => written.includes('${{');

async function stepsIn(repository: string): Promise<WrittenStep[]> {
  const { documentsOf, parseYaml } = await import('../../io/yaml.js');
  const files = await glob('.github/workflows/*.{yml,yaml}', { cwd: repository });
  return files.sort().flatMap((file) => {
    try {
      const { jobs } = workflowSchema.parse(documentsOf(parseYaml(readFileSync(join(repository, file), 'utf8')))[0]);
      return Object.entries(jobs).flatMap(([job, { steps }]) =>
        steps.filter(({ uses }) => /faithgate/i.test(uses)).map((step) => ({ job, inputs: step.with })),
      );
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
    OF_THE_TEST.every((name) => isExpression(inputs[name]) || (inputs[name]?.trim() || undefined) === values[name]);
  const [edited, gone] = [onlyIn(now, before), onlyIn(before, now)];
  const own = edited.find(isRunning);
  if (!own) return [];
  const inJob = (steps: WrittenStep[]) => steps.filter(({ job }) => job === own.job);
  const earlier = inJob(gone)[inJob(edited).indexOf(own)] ?? (gone.length === 1 ? gone[0] : undefined);
  return earlier ? [own, earlier] : [];
}

/** The step's inputs as the base commit, which is copied to `repository`, would have given them. */
export async function inputsBefore(
  { inputs, workspace }: Step,
  { checkout, repository }: { checkout: string; repository: string },
): Promise<ActionInputs | { missing: string }> {
  const [now, before] = findEdit(await stepsIn(checkout), await stepsIn(repository), inputs);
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
