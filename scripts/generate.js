// Writes the files that are made from the source: action.yml, the JSON Schemas and the settings reference.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const outfile = join(root, 'node_modules/.cache/faithgate-generated.mjs');
buildSync({
  entryPoints: [join(root, 'scripts/generated.js')],
  outfile,
  bundle: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
});
const { generatedFiles } = await import(pathToFileURL(outfile));
rmSync(outfile);

for (const [name, content] of Object.entries(generatedFiles(root))) {
  mkdirSync(dirname(join(root, name)), { recursive: true });
  writeFileSync(join(root, name), content);
}
