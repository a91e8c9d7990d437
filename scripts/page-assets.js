// Builds report.html's script and style into the module that package.json maps `#page-assets` to.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const target = join(root, 'build/page-assets.js');

/** Every page carries these packages, whose licences ask to go with them. */
const PACKAGES = ['diff', 'preact'];
const licence = (name) => readFileSync(join(root, 'node_modules', name, 'LICENSE'), 'utf8').replace(/\s+/g, ' ');
const credit = PACKAGES.map((name) => `/* ${name}\n${licence(name)}*/`).join('\n');

async function asset(entry) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [`src/report/html/page/${entry}`],
    banner: { js: credit },
    bundle: true,
    minify: true,
    target: ['chrome111', 'firefox121', 'safari16.4'],
    write: false,
  });
  const text = outputFiles[0].text.trim();
  return { text, hash: `sha256-${createHash('sha256').update(text).digest('base64')}` };
}

/** The default export, so that Vitest can run this file as a global set-up. */
export default async function buildPageAssets() {
  const [script, style] = await Promise.all([asset('main.tsx'), asset('style/page.css')]);
  const source = `export const script = ${JSON.stringify(script)};\nexport const style = ${JSON.stringify(style)};\n`;
  // A bundle and a test run may overlap, and neither may read half a file.
  const temporary = `${target}.${process.pid}`;
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(temporary, source);
  renameSync(temporary, target);
}
