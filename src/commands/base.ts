// Where a run's base comes from, and what it is told when there is none.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { RunData } from '../gate/assemble.js';
import { needsBase } from '../gate/rules/limits.js';
import { type Notice, notice } from '../model/notice.js';
import type { Base, RunContext } from '../run/context.js';
import type { Stages } from '../run/stages.js';
import type { Settings } from '../settings/resolve.js';
import { InputError } from '../text/input-error.js';
import { withoutReplacedSamples } from './init/samples.js';
import { limitsOf } from './job/gate.js';

export interface BaseFinder {
  /** Null where no comparison is called for. A base that has to be made is answered and judged by `stages`. */
  find(run: RunData, stages: Stages): Promise<Base | null>;
  notices: Notice[];
}

export const HOW_TO_GET_A_BASE =
  'Run "faithgate run --as-base" on the base branch, and set base-report to the report.json that it writes.';

const ABSOLUTE_ONLY = 'No base-report is set, so only the absolute limits were checked.';
const NO_BASE: BaseFinder = { find: async () => null, notices: [] };

/** Whether someone wrote a setting that is void without a base, and so counts on there being one. */
function insistsOnBase(settings: Settings): boolean {
  const isWritten = (name: keyof ReturnType<typeof limitsOf>) =>
    settings.given.has(name) || settings.configured.has(name);
  const limits = ['max-regression', 'max-newly-flawed', 'max-claim-drop'] as const;
  return (
    limits.some((name) => isWritten(name) && settings[name] !== null) ||
    (isWritten('on-missing-base') && settings['on-missing-base'] === 'fail')
  );
}

/** Shards that were held against a base may have found broken cases, which a merge without one would let pass. */
async function missingForShards({ runs }: RunData): Promise<Base | null> {
  const missing = 'The shards had a base, and the merge has none. Give it the same base-report.';
  return runs.some(({ compared_with }) => compared_with) ? { missing } : null;
}

function unnamedBase(settings: Settings): BaseFinder {
  if (settings['as-base'] || settings.shard !== undefined || settings['dry-run']) return NO_BASE;
  if (insistsOnBase(settings)) {
    return { find: async () => ({ missing: `No base-report is set. ${HOW_TO_GET_A_BASE}` }), notices: [] };
  }
  return {
    find: missingForShards,
    notices: needsBase(limitsOf(settings)) ? [notice('remark', 'absolute-only', ABSOLUTE_ONLY)] : [],
  };
}

/** Reads the base at once, so that a bad file is found before anything is paid for. */
async function namedBase(path: string, settings: Settings): Promise<BaseFinder> {
  if (existsSync(resolve(settings.cwd, path))) {
    const report = (await import('./read-report.js')).readReport(path, settings.cwd);
    return { find: async () => ({ report }), notices: [] };
  }
  // A shard can do without it, and the job that merges insists on it.
  if (settings['as-base'] || settings.shard !== undefined) return NO_BASE;
  const missing = `There is no base report at ${path}.`;
  if (limitsOf(settings)['on-missing-base'] === 'warn') {
    return { find: async () => ({ missing: `${missing} ${HOW_TO_GET_A_BASE}` }), notices: [] };
  }
  throw new InputError(
    `base-report: ${missing} Check the path, or write it by running "faithgate run --as-base" on the base branch. To go on without one, set on-missing-base to warn.`,
  );
}

function foundByProgram(
  findBase: NonNullable<RunContext['findBase']>,
  settings: Settings,
  context: RunContext,
): BaseFinder {
  const find: BaseFinder['find'] = (run, stages) =>
    findBase({
      ...run,
      needsBase: needsBase(run.limits),
      makeFrom: async (copy) => (await import('./make-base.js')).makeBase(copy, { run, stages, settings, context }),
    });
  return { find, notices: [] };
}

export async function baseFinder(settings: Settings, context: RunContext): Promise<BaseFinder> {
  const { 'base-report': setting = 'auto' } = settings;
  let finder: BaseFinder;
  if (setting === 'auto' && context.findBase) finder = foundByProgram(context.findBase, settings, context);
  else if (setting === 'auto' || setting === 'off') finder = unnamedBase(settings);
  else finder = await namedBase(setting, settings);

  async function find(run: RunData, stages: Stages): Promise<Base | null> {
    const base = await finder.find(run, stages);
    return base && 'report' in base
      ? { loosened: base.loosened, askMore: base.askMore, ...withoutReplacedSamples(base.report, run.cases) }
      : base;
  }
  return { find, notices: finder.notices };
}
