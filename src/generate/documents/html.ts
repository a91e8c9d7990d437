import { Parser } from 'htmlparser2';
import type { DocumentBlock, ParsedDocument } from './document.js';

const NOT_CONTENT = /^(script|style|noscript|template|svg|nav|footer|select|iframe)$/;
const NOT_CONTENT_ROLE = /^(navigation|banner|contentinfo|search)$/;
const BLOCK =
  /^(h[1-6]|p|div|li|[oud]l|d[td]|pre|table|t[rdh]|caption|blockquote|section|article|main|header|aside|details|summary|figure|figcaption|title|body|br|hr)$/;
/** These make one block of their content, whatever it holds. */
const WHOLE = /^(h[1-6]|pre|tr|dt|title)$/;
/** A table row that holds one of these only lays the page out. */
const NOT_IN_DATA = /^(h[1-6]|pre|table)$/;
const HEADING_ANCHOR = / ?(¶|(?<!\b[CF])#|\{#[\w-]+\})$/;

/** What an element passes on to all that is inside it. */
interface ElementScope {
  isSkipped?: boolean;
  isMain?: boolean;
  isLink?: boolean;
  whole?: string;
  table?: { head?: string };
}

const scopeOf = (name: string, { role = '', href }: Record<string, string>, outer: ElementScope): ElementScope => ({
  isSkipped: outer.isSkipped || NOT_CONTENT.test(name) || NOT_CONTENT_ROLE.test(role),
  isMain: outer.isMain || name === 'main' || role === 'main',
  isLink: outer.isLink || href !== undefined,
  whole: outer.whole ?? (WHOLE.test(name) ? name : undefined),
  table: name === 'table' ? {} : outer.table,
});

/** Gathers blocks from the parser's events. */
class BlockCollector {
  title: string | undefined;
  readonly blocks: DocumentBlock[] = [];
  readonly mainBlocks: DocumentBlock[] = [];
  readonly #scopes: ElementScope[] = [];
  #text = '';
  #isLink = true;
  #bullet = '';

  get #scope(): ElementScope {
    return this.#scopes.at(-1) ?? {};
  }

  onopentag(name: string, attributes: Record<string, string>): void {
    if (NOT_IN_DATA.test(name) && this.#scope.whole === 'tr') {
      for (const scope of this.#scopes) scope.whole = undefined;
    }
    const outer = this.#scope;
    if (BLOCK.test(name) && !outer.isSkipped) {
      if (outer.whole) this.#text += /^t[dh]$/.test(name) ? ' | ' : '\n';
      else this.#endBlock(outer);
      if (name === 'li') this.#bullet = '- ';
    }
    this.#scopes.push(scopeOf(name, attributes, outer));
  }

  ontext(text: string): void {
    if (this.#scope.isSkipped) return;
    this.#text += text;
    if (!this.#scope.isLink && /\p{L}/u.test(text)) this.#isLink = false;
  }

  onclosetag(name: string): void {
    const scope = this.#scopes.pop() ?? {};
    if (BLOCK.test(name) && !scope.isSkipped && !this.#scope.whole) this.#endBlock(scope);
    if (name === 'li') this.#bullet = '';
  }

  onend(): void {
    this.#endBlock({});
  }

  #endBlock(scope: ElementScope): void {
    const line = this.#text.replace(/[\s\u200b]+/g, ' ').trim();
    if (scope.whole === 'title') this.title ??= line;
    else if (/[^| ]/.test(line)) {
      const block = { ...this.#blockOf(line, scope), isLink: this.#isLink };
      this.blocks.push(block);
      if (scope.isMain) this.mainBlocks.push(block);
      this.#bullet = '';
    }
    this.#text = '';
    this.#isLink = true;
  }

  #blockOf(line: string, { whole = '', table }: ElementScope): DocumentBlock {
    if (whole === 'pre') return { text: this.#text.replace(/^\n+/, '').trimEnd(), isCode: true };
    if (whole === 'dt') return { text: `${line.replace(/:$/, '')}:` };
    if (/^h\d$/.test(whole)) return { text: line.replace(HEADING_ANCHOR, ''), level: Number(whole[1]) };
    if (whole !== 'tr' || !table) return { text: this.#bullet + line };
    const row = { text: `${line} |`, tableHead: table.head };
    table.head ??= row.text;
    return row;
  }
}

/** The words of a page without its menus: those of its `main` element, if it has one. */
export function readHtml(html: string): ParsedDocument {
  const page = new BlockCollector();
  new Parser(page).end(html);
  return { title: page.title, blocks: page.mainBlocks.length > 0 ? page.mainBlocks : page.blocks };
}
