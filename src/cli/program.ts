import { Command, CommanderError } from 'commander';
import { EXIT_BAD_INPUT, EXIT_INCOMPLETE } from '../gate/decide.js';
import { limitsSchema } from '../model/limits.js';
import { resolveSettings } from '../settings/resolve.js';
import { type SettingName, settingsFor } from '../settings/schema.js';
import { InputError, unexpected } from '../text/input-error.js';
import { logSafe } from '../text/log.js';
import { redactor, secretsIn } from '../text/secrets.js';
import { VERSION } from '../version.js';
import { calibrateCommand, runCommand, validateCommand } from './commands.js';
import { addFlags, flagsOf } from './flags.js';
import { ignoreClosedPipe, print, printError } from './output.js';

const LIMITS = Object.keys(limitsSchema.shape) as SettingName[];
const MERGE_FLAGS: SettingName[] = ['config', 'gate-variants', ...LIMITS, 'base-report', 'out', 'verbose'];
const NOT_FOR_CALIBRATION: SettingName[] = [
  ...LIMITS.filter((name) => name !== 'max-error-rate'),
  ...(['gate-variants', 'retriever', 'k', 'answer-model', 'base-report', 'shard', 'out'] as const),
];

const EXIT_CODES = '\nExit codes: 0 passed or skipped, 1 failed, 2 bad settings or input, 3 incomplete.';

function createProgram(finish: (exitCode: number) => void): Command {
  const program = new Command('faithgate')
    .description('Stops a pull request from making a RAG product hallucinate.')
    .version(VERSION)
    .exitOverride()
    .configureOutput({ writeOut: print, outputError: (message, write) => write(logSafe(message)) })
    .addHelpText('afterAll', EXIT_CODES);
  const settingsOf = (command: Command) => resolveSettings(flagsOf(command), process.cwd(), process.env);
  const flags = settingsFor('flag');

  addFlags(program.command('run'), flags)
    .description('Judge the golden set, write the reports and apply the gate.')
    .action(async (_, command: Command) => finish(await runCommand(await settingsOf(command))));

  addFlags(program.command('validate'), flags)
    .description('Check the settings and the golden set, and list every problem. Needs no key.')
    .option('--json', 'Print the cases as loaded.')
    .action(async ({ json = false }, command: Command) =>
      finish(await validateCommand(await settingsOf(command), json)),
    );

  addFlags(
    program.command('calibrate'),
    flags.filter((name) => !NOT_FOR_CALIBRATION.includes(name)),
  )
    .description('Measure how far the judge agrees with the cases that carry a label.')
    .option('--json', 'Print the figures and every disagreement as JSON.')
    .action(async ({ json = false }, command: Command) =>
      finish(await calibrateCommand(await settingsOf(command), json)),
    );

  addFlags(program.command('merge'), MERGE_FLAGS)
    .description("Join the shards' reports, and apply the gate to the whole.")
    .argument('<reports...>', "The shards' report.json files, or folders or globs that hold them.")
    .action(async (merge: string[], _, command: Command) =>
      finish(await runCommand({ ...(await settingsOf(command)), merge })),
    );

  program
    .command('init')
    .description('Write a config, a golden set and a workflow. Overwrites nothing.')
    .action(async () => print(logSafe(await (await import('../commands/init/init.js')).init(process.cwd()))));
  return program;
}

export async function runProgram(argv: readonly string[]): Promise<number> {
  for (const stream of [process.stdout, process.stderr])
    stream.off('error', ignoreClosedPipe).on('error', ignoreClosedPipe);
  let exitCode = 0;
  try {
    await createProgram((code) => {
      exitCode = code;
    }).parseAsync(argv, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
    const redact = redactor(secretsIn(process.env));
    printError(redact(error instanceof InputError ? error.message : unexpected(error)));
    return error instanceof InputError ? EXIT_BAD_INPUT : EXIT_INCOMPLETE;
  }
}
