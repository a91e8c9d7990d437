import { marked } from 'marked';
import type { Document } from './document.js';
import { readHtml } from './html.js';

const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\n(?=[\w#"'-])(.*?)\n\1[ \t]*(?:\n|$)/s;
const TITLE = /^title *[:=] *(["']?)([^\n>|].*)\1$/m;

const markdownToHtml = (body: string): string => marked.parse(body, { async: false });

/** Leaves out imports, expressions and components, and keeps the text inside the components. */
async function mdxToHtml(body: string): Promise<string> {
  const [{ micromark }, { mdxjs }, { gfmTable, gfmTableHtml }] = await Promise.all([
    import('micromark'),
    import('micromark-extension-mdxjs'),
    import('micromark-extension-gfm-table'),
  ]);
  try {
    return micromark(body, { extensions: [mdxjs(), gfmTable()], htmlExtensions: [gfmTableHtml()] });
  } catch {
    // Site builders such as Docusaurus allow what MDX itself refuses: HTML comments, and {#id} after a heading.
    return markdownToHtml(body.replace(/^import .* from ['"].*/gm, ''));
  }
}

export async function readMarkdown(text: string, dialect: 'markdown' | 'mdx'): Promise<Document> {
  const [frontMatter = '', , fields = ''] = FRONT_MATTER.exec(text) ?? [];
  const body = text.slice(frontMatter.length);
  const { blocks } = readHtml(dialect === 'mdx' ? await mdxToHtml(body) : markdownToHtml(body));
  return { title: TITLE.exec(fields)?.[2]?.trim(), blocks };
}
