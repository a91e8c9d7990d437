import { openClaude } from '../claude/access.js';
import { readPassages } from '../generate/documents/read.js';
import { GeneratedFile } from '../generate/generated-file.js';
import { type WritingOutcome, writeCases } from '../generate/rounds.js';
import type { GeneratedCase } from '../generate/to-case.js';
import { waitingFor } from '../io/locked-file.js';
import type { Report } from '../model/report.js';
import type { RunContext } from '../run/context.js';
import type { Settings } from '../settings/resolve.js';
import { InputError } from '../text/input-error.js';
import { selectCases } from './job/golden-set.js';
import { unpricedModels } from './job/job.js';

export interface Generation {
  /** Files, folders or globs. */
  paths: readonly string[];
  wanted?: number;
  to?: string;
  model?: string;
}

export interface Generated extends WritingOutcome, Pick<Report, 'usage' | 'estimate'> {
  file: string;
  documents: number;
  /** Whether the `golden` setting takes in the file. */
  isInGoldenSet: boolean;
  /** A file whose recorded answers would make a run look for answers in the new cases too. */
  recordedIn?: string;
  hasVariants: boolean;
  stopped?: string;
}

/** Has Claude write cases from documents, and adds them to a golden file. */
export async function generate(generation: Generation, settings: Settings, context: RunContext): Promise<Generated> {
  const { paths, wanted, to, model = settings['judge-model'] } = generation;
  const { cwd, golden } = settings;
  const unpriced = unpricedModels([model], settings);
  if (unpriced.length > 0) throw new InputError(unpriced);
  const file = new GeneratedFile(to, golden, cwd);
  file.check();
  const passages = await readPassages(paths, cwd, context);
  // Problems are for "validate" to report: here the cases only say what is covered, and there may be none yet.
  const load = (places: readonly string[]) =>
    selectCases({ ...settings, golden: [...places], tags: [] }, context.workspace);
  const claude = openClaude(settings, { ...context, modelOption: '--model' });
  const { session, stop, missing } = claude;
  const isDry = settings['dry-run'];

  async function write(add: (cases: readonly GeneratedCase[]) => void) {
    const { cases: existing } = await load([...golden, file.name]);
    const task = { passages, wanted, model, existing, writtenBefore: file.check() };
    const written = await writeCases(task, claude, context.onProgress);
    if (written.unsent > 0 && !isDry) {
      throw new InputError(
        `${missing.what}, and Claude writes the cases. ${missing.fix} --dry-run shows the cost without one.`,
      );
    }
    if (written.cases.length > 0) add(written.cases);
    return { written, existing };
  }
  const writing = isDry ? write(() => undefined) : file.inTurn(waitingFor(file.name, context), write);
  const { written, existing } = await writing.finally(claude.close);

  return {
    ...written,
    file: file.name,
    documents: new Set(passages.map((passage) => passage.file)).size,
    isInGoldenSet: (await load(golden)).files.includes(file.name),
    recordedIn: settings.variants.length === 0 ? existing.find(({ answers }) => answers.size > 0)?.file : undefined,
    hasVariants: settings.variants.length > 0,
    usage: session.usage,
    estimate: isDry ? { ...session.unsent, cached: session.usage.cached } : null,
    stopped: stop.reason,
  };
}
