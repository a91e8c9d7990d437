import { Option } from 'commander';
import { logSafe } from '../../text/log.js';
import type { CliCommand } from '../command.js';
import { print } from '../output.js';

export const initCommand: CliCommand = {
  name: 'init',
  description: 'Write a config, a golden set and a workflow. Overwrites nothing.',
  options: [
    new Option('--forks', 'Also write a workflow that gives pull requests from forks a verdict and a comment.'),
  ],
  async run({ options }) {
    const { init } = await import('../../commands/init/init.js');
    print(logSafe(await init(process.cwd(), { forks: options.forks === true })));
    return 0;
  },
};
