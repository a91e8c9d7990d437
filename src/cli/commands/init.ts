import { logSafe } from '../../text/log.js';
import type { CliCommand } from '../command.js';
import { print } from '../output.js';

export const initCommand: CliCommand = {
  name: 'init',
  description: 'Write a config, a golden set and a workflow. Overwrites nothing.',
  async run() {
    const { init } = await import('../../commands/init/init.js');
    print(logSafe(await init(process.cwd())));
    return 0;
  },
};
