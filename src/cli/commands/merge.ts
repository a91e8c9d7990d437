import { Argument } from 'commander';
import { TOPICS } from '../../settings/schema.js';
import type { CliCommand } from '../command.js';
import { except } from '../flags.js';
import { runAndPrint } from './run.js';

export const mergeCommand: CliCommand = {
  name: 'merge',
  description: "Join the shards' reports, and apply the gate to the whole.",
  arguments: [new Argument('<reports...>', "The shards' report.json files, or folders or globs that hold them.")],
  // A base that another judge made is judged again, so a merge may need Claude.
  flags: [...TOPICS.Limits, ...except(TOPICS.Claude, ['dry-run']), 'config', 'out', 'trend', 'show-text', 'verbose'],
  run: async ({ settings, args }) => runAndPrint({ ...(await settings()), merge: args }),
};
