import type { GoldenSet } from '../commands/job/golden-set.js';
import { previewAudit, previewGoldenSet } from '../commands/show.js';
import { renderPreviews } from '../report/previews.js';
import type { Settings } from '../settings/resolve.js';
import { logSafe } from '../text/log.js';
import { count } from '../text/wording.js';
import { skipLine } from '../traces/skips.js';
import { inTerminal } from './command.js';
import { print, printError } from './output.js';

/** Resolves to whether every call to the user's own system gave a reply. A recorded failure is only shown. */
export async function showCases(golden: GoldenSet, amount: number, settings: Settings): Promise<boolean> {
  const previews = await inTerminal(settings, (context) => previewGoldenSet(golden, amount, settings, context));
  print(logSafe(renderPreviews(previews)));
  const recorded = golden.variants.filter(({ kind }) => kind === 'recorded').map(({ name }) => name);
  return previews.every((each) => !('error' in each) || recorded.includes(each.variant));
}

export async function showTraces(amount: number, settings: Settings): Promise<void> {
  const { previews, source } = await inTerminal(settings, (context) => previewAudit(settings, amount, context));
  print(logSafe(`${renderPreviews(previews)}${previews.length} of ${count(source.traces, 'trace')} shown.\n`));
  for (const note of source.notes) printError(`Warning: ${note}`);
  if (source.skipped.length > 0) printError(['Skipped on the way:', ...source.skipped.map(skipLine)].join('\n'));
}
