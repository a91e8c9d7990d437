import { Command, CommanderError } from 'commander';
import { EXIT_BAD_INPUT, EXIT_INCOMPLETE } from '../gate/decide.js';
import { resolveSettings, type Settings } from '../settings/resolve.js';
import { InputError, unexpected } from '../text/input-error.js';
import { logSafe } from '../text/log.js';
import { redactor, secretsIn } from '../text/secrets.js';
import { VERSION } from '../version.js';
import { auditCommand } from './commands/audit.js';
import { calibrateCommand } from './commands/calibrate.js';
import { generateCommand } from './commands/generate.js';
import { initCommand } from './commands/init.js';
import { mergeCommand } from './commands/merge.js';
import { promoteCommand } from './commands/promote.js';
import { runCommand } from './commands/run.js';
import { updateCommand } from './commands/update.js';
import { validateCommand } from './commands/validate.js';
import { addFlags, readFlags } from './flags.js';
import { print, printError, printFailure, surviveLostOutput } from './output.js';

/** In the order that `--help` lists them. */
const COMMANDS = [
  initCommand,
  generateCommand,
  validateCommand,
  runCommand,
  updateCommand,
  mergeCommand,
  calibrateCommand,
  auditCommand,
  promoteCommand,
];

const EXIT_CODES = '\nExit codes: 0 passed or skipped, 1 failed, 2 bad settings or input, 3 incomplete.';

type Preset = Pick<Settings, 'defaultPrompt'>;

const isHelp = (error: unknown): boolean => error instanceof CommanderError && error.exitCode === 0;

async function runCommandLine(argv: readonly string[], preset: Preset): Promise<number> {
  let exitCode = 0;
  const program = new Command('faithgate')
    .description('Stops a pull request from making a RAG product hallucinate.')
    .version(VERSION)
    .exitOverride()
    .configureOutput({ writeOut: print, outputError: (message, write) => write(logSafe(message)) })
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .addHelpText('afterAll', EXIT_CODES);

  for (const each of COMMANDS) {
    const command = program.command(each.name).description(each.description);
    for (const argument of each.arguments ?? []) command.addArgument(argument);
    for (const option of each.options ?? []) command.addOption(option);
    // There are hundreds of flags in all, and only the named command's are needed.
    if (each.flags && argv.includes(each.name)) addFlags(command, each.flags, each.unlistedFlags ?? []);
    command.action(async () => {
      const settings = async () => ({
        ...(await resolveSettings(readFlags(command), process.cwd(), process.env)),
        ...preset,
      });
      exitCode = await each.run({ args: command.args, options: command.opts(), settings });
    });
  }
  await program.parseAsync(argv, { from: 'user' });
  return exitCode;
}

/** Says what went wrong, and gives the exit code. That is never 1, which means that the gate failed. */
function explain(error: unknown): number {
  if (error instanceof CommanderError) return isHelp(error) ? 0 : EXIT_BAD_INPUT;
  const redact = redactor(secretsIn(process.env));
  printError(redact(error instanceof InputError ? error.message : unexpected(error)));
  return error instanceof InputError ? EXIT_BAD_INPUT : EXIT_INCOMPLETE;
}

/** Node would exit 1. A program that calls `main` and handles uncaught errors itself is left to do so. */
function exitOnCrash(error: unknown): void {
  if (process.listenerCount('uncaughtException') === 0) process.exit(explain(error));
}

export async function runProgram(argv: readonly string[], preset: Preset = {}): Promise<number> {
  process.off('uncaughtExceptionMonitor', exitOnCrash).on('uncaughtExceptionMonitor', exitOnCrash);
  surviveLostOutput();

  const exitCode = await runCommandLine(argv, preset).catch(explain);
  const failure = await printFailure();
  if (!failure) return exitCode;
  printError(`faithgate could not write to standard output (${failure.message}). Check where it is redirected to.`);
  return EXIT_INCOMPLETE;
}
