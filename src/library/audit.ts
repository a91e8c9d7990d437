import type { Report } from '../model/report.js';
import { InputError } from '../text/input-error.js';
import { evaluate } from './evaluate.js';
import { type EvaluateOptions, type EvaluateSettings, isRecord } from './evaluate-input.js';

type Moment = string | Date | undefined;

export type AuditSettings = Omit<EvaluateSettings, 'audit' | 'merge' | 'cases' | 'since' | 'until'> & {
  since?: Moment;
  until?: Moment;
};

const written = (moment: Moment) => (moment instanceof Date ? (moment.toJSON() ?? String(moment)) : moment);

/**
 * Judges a sample of the traces in `paths` (files, folders or globs), and writes the reports to `out`. The estimate is in
 * the report's `audit`. Rejects with an `InputError` for bad settings, or when no trace can be judged.
 */
export async function audit(
  paths: string | readonly string[],
  settings: AuditSettings = {},
  options: Omit<EvaluateOptions, 'cases'> = {},
): Promise<Report> {
  const list: unknown[] = [paths].flat();
  if (list.length === 0 || !list.every((path): path is string => typeof path === 'string' && path.trim() !== '')) {
    throw new InputError(
      'audit takes the path of a trace export, or a list of them, as in audit("traces/", settings).',
    );
  }
  if (!isRecord(settings)) {
    throw new InputError('audit takes its settings as an object, as in audit("traces/", { sample: 100 }).');
  }
  return evaluate(
    { ...settings, since: written(settings.since), until: written(settings.until), audit: list },
    options,
  );
}
