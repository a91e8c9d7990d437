// Builds dist/, or the folder given as the first argument.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import ncc from '@vercel/ncc';
import { transformSync } from 'esbuild';
import buildPageAssets from './page-assets.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const out = resolve(process.argv[2] ?? join(root, 'dist'));
process.chdir(root);

// One bundle serves all three faces, so each is a few lines that import it.
const launchers = {
  // The cache toolkit can leave connections open, which would keep the step running for minutes.
  'action.js':
    "import { runAction } from './engine/index.js';\n\nconst code = await runAction();\nprocess.stdout.write('', () => process.exit(code));\n",
  'cli.js':
    "#!/usr/bin/env node\nimport { main } from './engine/index.js';\n\nprocess.exitCode = await main(process.argv.slice(2));\n",
  'index.js':
    "export { audit, evaluate, FaithfulnessJudge, FaithfulnessResult, InputError, JudgeError, main } from './engine/index.js';\n",
  'package.json': '{\n  "type": "module"\n}\n',
};

function write(name, content) {
  const path = join(out, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode: name === 'cli.js' ? 0o755 : 0o644 });
}

/** Less source to parse and to hold in memory. Names stay, so that a stack trace can be read. */
const compact = (source) =>
  transformSync(source, { minifyWhitespace: true, legalComments: 'none', lineLimit: 500 }).code;

await buildPageAssets();
const { code, assets } = await ncc(join(root, 'src/engine.ts'), {
  cache: false,
  license: 'licenses.txt',
  quiet: true,
  transpileOnly: true,
});

// ncc names its chunks by number and leaves old ones behind.
rmSync(out, { recursive: true, force: true });
for (const [name, { source }] of Object.entries({ ...assets, 'index.js': { source: code } })) {
  write(join('engine', name), name.endsWith('.js') ? compact(source.toString()) : source);
}
for (const [name, content] of Object.entries(launchers)) write(name, content);

const tsc = join(root, 'node_modules/typescript/bin/tsc');
execFileSync(process.execPath, [tsc, '-p', 'scripts/tsconfig.types.json', '--outDir', join(out, 'types')], {
  stdio: 'inherit',
});
