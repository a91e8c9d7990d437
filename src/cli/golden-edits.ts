// The flags of the commands that edit the golden set from a report.
import { type SettingName, TOPICS } from '../settings/schema.js';
import { except } from './flags.js';

/** Whether Claude writes parts of the cases, and how it is reached. */
export const WRITER_FLAGS: readonly SettingName[] = [
  'judge',
  'judge-model',
  ...except(TOPICS.Claude, ['dry-run', 'batch', 'batch-wait']),
  'verbose',
];

/** The value of a repeated `--id`. */
export const splitIds = (list: unknown = ''): string[] =>
  String(list)
    .split(/[,\n]/)
    .flatMap((each) => each.trim() || []);
