import { runAction } from './engine/index.js';

const code = await runAction();
process.stdout.write('', () => process.exit(code));
