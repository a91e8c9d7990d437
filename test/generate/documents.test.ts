import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readPassages } from '../../src/generate/documents/read.js';
import { silentLog } from '../../src/text/log.js';
import { folder } from '../support/folder.js';
import { pdfOf } from './pdf.js';

async function readIn(cwd, patterns = ['.']) {
  const warnings = [];
  const log = { ...silentLog, warn: (message) => warnings.push(message) };
  return { passages: await readPassages(patterns, cwd, { log, signal: new AbortController().signal }), warnings };
}
const read = (files, patterns) => readIn(folder(files), patterns);
const textOf = async (name, content) =>
  (await read({ [name]: content })).passages.map(({ text }) => text).join('\n~\n');
const sentences = (word, amount) =>
  Array.from({ length: amount }, (_, index) => `Rule ${index} of ${word} holds for every order.`).join(' ');

describe('formats', () => {
  const CLEAN =
    '## Refunds\nRefunds take 5 days & cost €2.\n- Ask support.\n| Plan | Days |\n| Team | 3 |\n```\nrefund  --all\n```';
  const MARKDOWN =
    '---\ntitle: "Billing: help"\n---\n## Refunds\n\nRefunds take **5\ndays** &amp; [cost](/fees) €2.\n\n* Ask support.\n\n| Plan | Days |\n|---|---|\n| Team | 3 |\n\n```sh\nrefund  --all\n```\n';
  const HTML =
    '<title>Billing: help</title><style>p{}</style><div>Sign in</div><main><nav>Home</nav><h2><button>Refunds</button> <a href="#r">¶</a></h2><p>Refunds take <b>5\ndays</b> &amp; <a href="/fees">cost</a> &euro;2.<script>track()</script><ul><li><p>Ask support.</ul><table><tr><th>Plan<th>Days<tr><td><p>Team<td>3</table><pre><code>refund  --all\n</code></pre></main><footer>Legal</footer>';
  const mdx = (extra) => MARKDOWN.replace('## Refunds', `import Note from './note';\n\n${extra}\n\n## Refunds`);

  it.each([
    ['a.md', MARKDOWN],
    ['windows.MD', Buffer.from(`\ufeff${MARKDOWN.replaceAll('\n', '\r\n')}`, 'utf16le')],
    [
      'a.mdx',
      mdx('<Chart data={[{ f: (x) => x > 1 }]} />\n\n{/* draft */}').replace(
        '* Ask support.',
        '<Note>\n    * Ask support.\n</Note>',
      ),
    ],
    ['docusaurus.mdx', mdx('<!-- draft -->').replace('## Refunds', '## Refunds {#refunds}')],
    ['a.html', HTML],
  ])('reads the same passage from %s', async (name, content) => {
    const { passages } = await read({ [name]: content });
    expect(passages).toMatchObject([{ id: `${name}#refunds`, title: 'Billing: help', text: CLEAN }]);
  });

  it('keeps the code in MDX, with its braces and tags', async () => {
    const text =
      'export const meta = {\n  a: 1,\n};\n\n<Tabs>\n  <Tab title="JS">\n    Call `<Pay {...props} />` once.\n\n    ```js\n    import { pay } from "acme";\n    if (due) {\n      pay();\n    }\n    ```\n  </Tab>\n</Tabs>\n';
    expect(await textOf('a.mdx', text)).toBe(
      'Call <Pay {...props} /> once.\n```\nimport { pay } from "acme";\nif (due) {\n  pay();\n}\n```',
    );
  });

  it('does not take a table that lays out the page for data', async () => {
    const html = '<table><tr><td><td><h1>C#</h1><p>First.<p>Second.</table>';
    expect(await textOf('a.htm', html)).toBe('# C#\nFirst.\nSecond.');
  });

  const WRAPPED = [
    'Refunds are paid to the card that was used for the pur-',
    'chase, within five working days of the day on which',
    'Acme receives the item.',
    '- Gifts are exempt.',
  ];
  const UNWRAPPED =
    'Refunds are paid to the card that was used for the purchase, within five working days of the day on which Acme receives the item.\n- Gifts are exempt.';

  it('joins the wrapped lines of plain text', async () => {
    expect(await textOf('a.txt', WRAPPED.join('\r\n'))).toBe(UNWRAPPED);
  });

  it('reads a PDF page by page, without the page numbers', async () => {
    const { passages } = await read({
      'terms.pdf': pdfOf([
        [...WRAPPED, '1'],
        ['Shipping is free for all orders over $50.', '2'],
      ]),
    });
    expect(passages.map(({ id, text }) => [id, text])).toEqual([
      ['terms.pdf#page-1', UNWRAPPED],
      ['terms.pdf#page-2', 'Shipping is free for all orders over $50.'],
    ]);
  });
});

describe('cutting', () => {
  it('cuts at headings and between sentences, loses nothing, and names the headings above', async () => {
    const [cards, cash] = [sentences('cards', 60), sentences('cash', 15)];
    const { passages } = await read({ 'a.md': `# Pay\n## Cards\n${cards}\n## Cash\n${cash}` });
    expect(passages.map(({ id, title }) => [id, title])).toEqual([
      ['a.md#pay', 'Pay'],
      ['a.md#cards', 'Pay > Cards'],
      ['a.md#cash', 'Pay'],
    ]);
    expect(passages.map(({ text }) => text).join(' ')).toBe(`# Pay\n## Cards\n${cards} ## Cash\n${cash}`);
  });

  it("repeats a table's head, and fences each part of long code", async () => {
    const rows = Array.from({ length: 150 }, (_, index) => `| Plan ${index} | $${index} |`).join('\n');
    const table = (await textOf('a.md', `| Plan | Price |\n|-|-|\n${rows}`)).split('\n~\n');
    const code = (await textOf('a.md', `\`\`\`\n${rows}\n\`\`\``)).split('\n~\n');
    expect(table.map((text) => text.split('\n')[0])).toEqual(['| Plan | Price |', '| Plan | Price |']);
    expect(code.map((text) => text.match(/```/g).length)).toEqual([2, 2]);
  });

  it('keeps every passage small, even of text with no break in it or under an unclosed heading', async () => {
    const digits = Array.from({ length: 5000 }, (_, index) => index).join('');
    const { passages } = await read({ 'a.txt': digits, 'b.html': `<h1>${sentences('cards', 200)}` });
    expect(passages.at(-1).text).toMatch(/Rule 199 of cards holds for every order.$/);
    expect(Math.max(...passages.map(({ text }) => text.length))).toBeLessThanOrEqual(1500);
    expect(new Set(passages.map(({ id }) => id)).size).toBe(passages.length);
  });

  it('takes a text that stands in several files once', async () => {
    const { passages } = await read({ 'a.md': 'Same words.', 'b.html': '<p>Same words.</p>' });
    expect(passages.map(({ file }) => file)).toEqual(['a.md']);
  });
});

describe('finding', () => {
  it('takes folders, files and globs, but no hidden folder, dependency or link', async () => {
    const names = [
      'docs/[v1]/a.md',
      'docs/.git/b.md',
      'docs/node_modules/c.md',
      'kb/d.txt',
      'kb/e.md',
      'f.md',
      'secret.txt',
    ];
    const cwd = folder({ ...Object.fromEntries(names.map((name) => [name, `In ${name}`])), 'docs/plan.docx': 'x' });
    symlinkSync(join(cwd, 'secret.txt'), join(cwd, 'docs/link.txt'));
    const { passages, warnings } = await readIn(cwd, ['docs', 'docs/[v1]', 'kb/*.txt', 'f.md']);
    expect(passages.map(({ file }) => file)).toEqual(['docs/[v1]/a.md', 'f.md', 'kb/d.txt']);
    expect(warnings).toEqual([expect.stringMatching(/^1 document left out \(docs\/plan.docx\)/)]);
  });

  it.each([
    ['doc', 'doc: no such file or folder. Did you mean "docs"?'],
    ['https://example.com/docs', 'only files are read'],
    ['docs/*.pdf', 'docs/*.pdf: has no Markdown, MDX, HTML, text or PDF file. Name the place'],
    ['word', 'word: has no Markdown, MDX, HTML, text or PDF file (found: a.docx). Convert'],
    ['word/a.docx', 'word/a.docx: is not a Markdown'],
    ['docs', 'docs: no text was found in 2 files.'],
  ])('explains why %s will not do', async (pattern, message) => {
    const files = { 'docs/a.md': '\n', 'docs/app.html': '<div id="root"></div>', 'word/a.docx': 'x' };
    await expect(read(files, [pattern])).rejects.toThrow(message);
  });

  const LOCK = `/ID [<00> <00>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <${'11'.repeat(32)}> /U <${'22'.repeat(32)}> >>`;
  it.each([
    ['scan.pdf', pdfOf([[], ['2']]), 'it has no text, so it may be a scan. Run it through text recognition'],
    ['cut.pdf', pdfOf([['Text']]).subarray(0, 100), 'it is damaged or is not a PDF'],
    ['empty.pdf', '', 'it is damaged or is not a PDF'],
    ['locked.pdf', pdfOf([['Text']], LOCK), 'it needs a password'],
    ['picture.txt', Buffer.from([137, 80, 78, 71, 0, 0]), 'it is not text'],
  ])('refuses %s by name, and leaves it out of a folder with a warning', async (name, content, why) => {
    const files = { [name]: content, 'good.md': 'Good.' };
    await expect(read(files, [name, 'good.md'])).rejects.toThrow(`${name}: ${why}`);
    const { passages, warnings } = await read(files);
    expect([passages.length, warnings]).toEqual([1, [expect.stringContaining(`${name} is left out: ${why}`)]]);
  });

  it('warns of a PDF that is partly scanned', async () => {
    const { warnings } = await read({ 'a.pdf': pdfOf([['Only the cover of this one has any text.'], [], []]) });
    expect(warnings).toEqual([expect.stringMatching(/^a.pdf: 2 of its 3 pages have no text/)]);
  });

  it('refuses a huge file without reading it', async () => {
    const cwd = folder({ 'a.md': '' });
    truncateSync(join(cwd, 'a.md'), 3_000_000_000);
    await expect(readIn(cwd, ['a.md'])).rejects.toThrow('a.md: it has 3000 MB, over the limit of 5 MB. Split it.');
  });
});
