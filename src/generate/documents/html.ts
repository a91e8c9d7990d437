import { Parser } from 'htmlparser2';
import type { Block, Document } from './document.js';

const NOT_CONTENT = /^(script|style|noscript|template|svg|nav|footer|button|select|iframe)$/;
const NOT_CONTENT_ROLE = /^(navigation|banner|contentinfo|search)$/;
const BLOCK =
  /^(h[1-6]|p|div|li|[oud]l|d[td]|pre|table|t[rdh]|caption|blockquote|section|article|main|header|aside|details|summary|figure|figcaption|title|body|br|hr)$/;

/** What an element passes on to all that is inside it. */
interface Scope {
  isHidden?: boolean;
  isMain?: boolean;
  /** An element that makes one block of its content, whatever that holds. */
  whole?: string;
  table?: { head?: string };
}

function scopeOf(name: string, { role = '', hidden }: Record<string, string>, outer: Scope): Scope {
  // A tab that is not selected is hidden, but is as much the page's content as the one that is.
  const isHidden = hidden !== undefined && role !== 'tabpanel';
  return {
    isHidden: outer.isHidden || isHidden || NOT_CONTENT.test(name) || NOT_CONTENT_ROLE.test(role),
    isMain: outer.isMain || name === 'main' || role === 'main',
    whole: outer.whole ?? (/^(h[1-6]|pre|tr|title)$/.test(name) ? name : undefined),
    table: name === 'table' && !outer.whole ? {} : outer.table,
  };
}

/** The words of a page without its menus: those of its `main` element, if it has one. */
export function readHtml(html: string): Document {
  const scopes: Scope[] = [];
  const all: Block[] = [];
  const main: Block[] = [];
  let title: string | undefined;
  let [pending, bullet] = ['', ''];

  const blockOf = (line: string, { whole = '', table }: Scope): Block => {
    if (whole === 'pre') return { text: `\`\`\`\n${pending.replace(/^\n+/, '').trimEnd()}\n\`\`\`` };
    if (/^h\d$/.test(whole)) return { text: line.replace(/ ?([#¶]|\{#[\w-]+\})$/, ''), level: Number(whole[1]) };
    if (whole !== 'tr' || !table) return { text: bullet + line };
    const row = { text: `${line} |`, tableHead: table.head };
    table.head ??= row.text;
    return row;
  };
  const endBlock = (scope: Scope) => {
    const line = pending.replace(/[\s\u200b]+/g, ' ').trim();
    if (scope.whole === 'title') title ??= line;
    else if (/[^| ]/.test(line)) {
      const block = blockOf(line, scope);
      all.push(block);
      if (scope.isMain) main.push(block);
      bullet = '';
    }
    pending = '';
  };

  new Parser({
    onopentag(name, attributes) {
      // A row that holds a heading, code or a table only lays the page out.
      if (/^(h[1-6]|pre|table)$/.test(name)) {
        for (let at = scopes.length - 1; scopes[at]?.whole === 'tr'; at--)
          scopes[at] = { ...scopes[at], whole: undefined };
      }
      const outer = scopes.at(-1) ?? {};
      scopes.push(scopeOf(name, attributes, outer));
      if (outer.isHidden) return;
      if (/^t[dh]$/.test(name) && outer.whole) pending += ' | ';
      else if (BLOCK.test(name) && !outer.whole) endBlock(outer);
      else if (BLOCK.test(name) && !pending.endsWith('\n')) pending += '\n';
      if (name === 'li') bullet = '- ';
    },
    ontext(text) {
      if (!scopes.at(-1)?.isHidden) pending += text;
    },
    onclosetag(name) {
      const scope = scopes.pop() ?? {};
      if (BLOCK.test(name) && !scope.isHidden && !scopes.at(-1)?.whole) endBlock(scope);
      if (name === 'li') bullet = '';
    },
  }).end(html);
  endBlock({});
  return { title, blocks: main.length > 0 ? main : all };
}
