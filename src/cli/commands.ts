import { join, relative } from 'node:path';
import { calibrate } from '../commands/calibrate.js';
import { localContext } from '../commands/local-context.js';
import { runAndWrite } from '../commands/publish.js';
import { EXIT_BAD_INPUT, EXIT_INCOMPLETE, exitCodeOf } from '../gate/decide.js';
import { toOwnShape } from '../golden/own-shape.js';
import { withInterrupts } from '../io/interrupts.js';
import { Progress } from '../io/progress.js';
import { renderCalibration } from '../report/calibration.js';
import { renderTerminal } from '../report/terminal.js';
import type { RunContext } from '../run/context.js';
import { makePlan } from '../run/plan.js';
import type { Settings } from '../settings/resolve.js';
import { logSafe } from '../text/log.js';
import { count, listSome } from '../text/wording.js';
import { consoleLog, print, printError, printJson, wantsColour } from './output.js';

async function inTerminal<T>(settings: Settings, work: (context: RunContext) => Promise<T>): Promise<T> {
  const progress = new Progress(process.stderr);
  const log = consoleLog(settings.verbose || process.env.RUNNER_DEBUG === '1', progress.clear);
  try {
    return await withInterrupts((signal) =>
      work({ ...localContext(settings.cwd, process.env, log, signal), onProgress: progress.update }),
    );
  } finally {
    progress.clear();
  }
}

/** `run`, and `merge`, which differs only in its settings. */
export async function runCommand(settings: Settings): Promise<number> {
  const { report, folder } = await inTerminal(settings, (context) => runAndWrite(settings, context));
  print(renderTerminal(report, { colour: wantsColour() }));
  if (folder) print(logSafe(`Full report: ${relative(settings.cwd, join(folder, 'report.html'))}\n`));
  return exitCodeOf(report);
}

export async function validateCommand(settings: Settings, json: boolean): Promise<number> {
  const { cases, files, variants, gated, problems, columns, notes } = await inTerminal(settings, (context) =>
    makePlan(settings, context),
  );
  for (const message of [...columns, ...notes.map((note) => `Warning: ${note}`), ...problems]) printError(message);
  if (json) printJson({ cases: cases.map(toOwnShape) });
  const loaded = `${count(cases.length, 'case')} in ${count(files.length, 'file')}`;
  if (problems.length > 0) {
    printError(`\n${count(problems.length, 'problem')}; ${loaded} loaded.`);
    return EXIT_BAD_INPUT;
  }
  const names = variants.map(({ name }) => (gated.has(name) ? name : `${name} (not gated)`));
  if (!json) print(logSafe(`${loaded}, ready to run. Variants: ${listSome(names, 12)}.\n`));
  return 0;
}

export async function calibrateCommand(settings: Settings, json: boolean): Promise<number> {
  const calibration = await inTerminal(settings, (context) => calibrate(settings, context));
  if (json) printJson(calibration);
  else print(renderCalibration(calibration));
  const { cases, errors, stopped } = calibration;
  const hasTooManyErrors =
    errors.length > settings['max-error-rate'] * (cases + errors.length) || (cases === 0 && errors.length > 0);
  return stopped !== null || hasTooManyErrors ? EXIT_INCOMPLETE : 0;
}
