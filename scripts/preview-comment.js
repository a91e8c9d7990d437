// Draws a report's pull-request comment roughly as GitHub would, to see what a change of wording or layout looks like.
// Usage: node scripts/preview-comment.js report.json comment.png [--open]
import { readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { buildSync } from 'esbuild';
import { marked } from 'marked';
import { chromium } from 'playwright-core';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { open: { type: 'boolean' } } });
const [reportPath = '.faithgate/report.json', picturePath = 'build/comment.png'] = positionals;

const outfile = fileURLToPath(new URL('../build/preview-comment.mjs', import.meta.url));
buildSync({
  stdin: {
    contents: `export { renderComment } from '../src/report/markdown/render.ts';
      export { reportSchema } from '../src/model/report.ts';`,
    resolveDir: fileURLToPath(new URL('.', import.meta.url)),
  },
  outfile,
  bundle: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
});
const { renderComment, reportSchema } = await import(pathToFileURL(outfile));
rmSync(outfile);

const comment = renderComment(reportSchema.parse(JSON.parse(readFileSync(reportPath, 'utf8'))));

/** What GitHub adds to plain Markdown: the colours of a diff, and alerts. */
const withGitHubMarkup = (html) =>
  html
    .replace(/<code class="language-diff">[^<]*/g, (code) =>
      code.replace(
        /(?<=^|>)([-+]) .*/gm,
        (line, sign) => `<span class="pl-${sign === '-' ? 'md' : 'mi1'}">${line}</span>`,
      ),
    )
    .replace(
      /<blockquote>\s*<p>\[!WARNING]([\s\S]*?)<\/blockquote>/g,
      '<div class="markdown-alert markdown-alert-warning"><p class="markdown-alert-title">Warning</p><p>$1</div>',
    );

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH ?? '/usr/bin/chromium' });
try {
  const page = await browser.newPage({ viewport: { width: 860, height: 100 }, javaScriptEnabled: false });
  const style = readFileSync(createRequire(import.meta.url).resolve('github-markdown-css/github-markdown-light.css'));
  const body = withGitHubMarkup(marked.parse(comment)).replaceAll('<details>', values.open ? '<details open>' : '$&');
  await page.setContent(
    `<!doctype html><style>${style}</style><article class="markdown-body" style="padding: 16px; font-size: 14px">${body}</article>`,
  );
  await page.screenshot({ path: picturePath, fullPage: true });
} finally {
  await browser.close();
}
console.log(`${picturePath}: a comment of ${comment.length} characters`);
