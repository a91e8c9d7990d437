import { withoutText } from '../report/without-text.js';
import type { RunContext } from '../run/context.js';
import type { Settings } from '../settings/resolve.js';
import { InputError } from '../text/input-error.js';
import { type MakeReport, type Published, runAndWrite } from './publish.js';

/** An error that nobody foresaw can quote anything, so only its kind and its place in the code are told. */
function withoutMessage(error: unknown): unknown {
  if (error instanceof InputError || (error instanceof Error && 'syscall' in error)) return error;
  const { name, message, stack = '' } = error instanceof Error ? error : new Error();
  const bare = new Error(`${name}, whose message may quote a user. Set show-text to see it.`);
  const frames = stack.includes(message) ? stack.slice(stack.indexOf(message) + message.length) : '';
  return Object.assign(bare, { stack: [bare.message, ...(frames.match(/^ +at .*/gm) ?? [])].join('\n') });
}

/** Whether the run may turn out to be an audit whose text is to be withheld. Shards do not say so until they are read. */
export const mayQuoteUsers = ({ audit, merge, 'show-text': showText }: Settings): boolean =>
  !showText && (audit.length > 0 || merge.length > 0);

/**
 * `runAndWrite` for a job whose log others can read. The files hold everything, but no production text comes out of
 * here: not in the log, not in an error, and not in the report that is returned to be shown.
 */
export async function runAndWritePrivately(
  settings: Settings,
  context: RunContext,
  makeReport?: MakeReport,
): Promise<Published> {
  const withheld = ({ report, folder }: Published) => ({ report: withoutText(report), folder });
  // A merge guards its own requests, once it has found its shards to be an audit's.
  if (settings.audit.length === 0) return withheld(await runAndWrite(settings, context, makeReport));

  const { info, warn } = context.log;
  if (settings.verbose) info("An audit's requests are logged only with show-text, since they can quote users.");
  const quiet = { ...context, log: { debug() {}, info, warn }, withholdsApiText: true };
  try {
    return withheld(await runAndWrite(settings, quiet, makeReport));
  } catch (error) {
    throw withoutMessage(error);
  }
}
