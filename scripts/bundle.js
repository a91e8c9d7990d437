// Builds dist/, or the folder given as the first argument.
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import ncc from '@vercel/ncc';
import { generateDtsBundle } from 'dts-bundle-generator';
import { transformSync } from 'esbuild';
import buildPageAssets from './page-assets.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const out = resolve(process.argv[2] ?? join(root, 'dist'));
process.chdir(root);

const ENGINE = "require('./engine/index.js')";
const LIBRARY = [
  'assertAllAwaited',
  'audit',
  'evaluate',
  'FaithfulnessJudge',
  'FaithfulnessResult',
  'InputError',
  'JudgeError',
  'main',
  'toBeFaithfulTo',
];

// One bundle serves all three faces, so each is a few lines that load it. The exit code starts at 3, so that
// a run that is left with nothing to wait for cannot end as a pass.
const launchers = {
  // The cache toolkit can leave connections open, which would keep the step running for minutes.
  'action.js': `process.exitCode = 3;\n${ENGINE}.runAction().then((code) => process.stdout.write('', () => process.exit(code)));\n`,
  // Node has a compile cache from 22 on.
  'cli.js': `#!/usr/bin/env node
require('node:module').enableCompileCache?.();
process.exitCode = 3;
${ENGINE}.runCli(process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});
`,
  // Written out, so that Node finds the names for an `import`.
  'index.js': `const engine = ${ENGINE};\n\n${LIBRARY.map((name) => `exports.${name} = engine.${name};\n`).join('')}`,
  'package.json': '{\n  "type": "commonjs"\n}\n',
};

function write(name, content) {
  const path = join(out, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode: name === 'cli.js' ? 0o755 : 0o644 });
}

/**
 * The bundle ships as CommonJS, which starts sooner and which Jest can load. ncc's own CommonJS output breaks packages
 * that make their own `require`. Without its spaces there is less to parse; names stay, so that a stack trace can be read.
 */
function shipped(source) {
  const options = { minifyWhitespace: true, legalComments: 'none', lineLimit: 500 };
  const asCommonJs = { format: 'cjs', supported: { 'dynamic-import': false }, define: { 'import.meta.url': 'ownUrl' } };
  const banner = source.includes('import.meta.url')
    ? "'use strict';const ownUrl=require('node:url').pathToFileURL(__filename).href;"
    : "'use strict';";
  return transformSync(source, { ...options, ...asCommonJs, banner }).code;
}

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
  if (name !== 'package.json') write(join('engine', name), name.endsWith('.js') ? shipped(source.toString()) : source);
}
for (const [name, content] of Object.entries(launchers)) write(name, content);
// faithgate/vitest and faithgate/jest stay outside the bundle, since they load the user's own test runner.
cpSync('scripts/entries', out, { recursive: true });

const [types] = generateDtsBundle(
  [{ filePath: join(root, 'src/index.ts'), output: { noBanner: true, exportReferencedTypes: false } }],
  { preferredConfigPath: join(root, 'scripts/tsconfig.types.json') },
);
// The generator leaves out the import of zod's namespace, which the inferred types use.
write('types/index.d.ts', `import * as z from 'zod';\n\n${types}`);
