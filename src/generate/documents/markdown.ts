import { marked } from 'marked';
import type { ParsedDocument } from './document.js';
import { readHtml } from './html.js';

const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\n(?=[\w#"'-])(.*?)\n\1[ \t]*(?:\n|$)/s;
const TITLE = /^title *[:=] *(["']?)([^\n>|].*)\1$/m;

const FENCED_CODE = /^([ \t]*)(`{3,}|~{3,}).*\n(?:.*\n)*?(?:[ \t]*\2.*|.*$(?!\n))/gm;
const IMPORT_OR_EXPORT = /^(?:import|export) .*(?:\n.+)*/gm;
/** Inline code and an escaped brace are matched first, so that they are kept. */
const INNERMOST_EXPRESSION = /(`[^`\n]*`|\\[{}])|\{[^{}]*\}/g;
const COMPONENT_TAG = /(`[^`\n]*`)|<\/?[A-Z][^<>]*>|<\/?>/g;
const DEEPEST_EXPRESSION = 10;

function withoutJavaScript(prose: string): string {
  let text = prose.replace(IMPORT_OR_EXPORT, '');
  for (let depth = 0; depth < DEEPEST_EXPRESSION; depth++) text = text.replace(INNERMOST_EXPRESSION, '$1');
  // MDX has no indented code: what a component holds is indented only to look tidy.
  return text.replace(COMPONENT_TAG, '$1').replace(/^[ \t]+/gm, '');
}

/** Leaves out imports, expressions and components' tags, and keeps the text inside the components. */
function mdxToMarkdown(mdx: string): string {
  let markdown = '';
  let end = 0;
  for (const { 0: code, 1: indent = '', index } of mdx.matchAll(FENCED_CODE)) {
    markdown += withoutJavaScript(mdx.slice(end, index)) + `\n${code}`.replaceAll(`\n${indent}`, '\n');
    end = index + code.length;
  }
  return markdown + withoutJavaScript(mdx.slice(end));
}

export function readMarkdown(text: string, dialect: 'markdown' | 'mdx'): ParsedDocument {
  const [frontMatter = '', , fields = ''] = FRONT_MATTER.exec(text) ?? [];
  const body = text.slice(frontMatter.length);
  const { blocks } = readHtml(marked.parse(dialect === 'mdx' ? mdxToMarkdown(body) : body, { async: false }));
  return { title: TITLE.exec(fields)?.[2]?.trim(), blocks };
}
