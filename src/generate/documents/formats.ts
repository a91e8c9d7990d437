import { extname } from 'node:path';
import { decodeText } from '../../io/decode.js';
import { type ParsedDocument, Unreadable } from './document.js';
import { paragraphsOf } from './lines.js';

export interface DocumentFormat {
  mostMegabytes: number;
  read(bytes: Uint8Array, warn: (message: string) => void): Promise<ParsedDocument>;
}

function decodeDocument(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (text.includes('\0')) throw new Unreadable('it is not text. Give it the extension of its real format.');
  return text;
}

const markdown = (dialect: 'markdown' | 'mdx'): DocumentFormat => ({
  mostMegabytes: 5,
  read: async (bytes) => (await import('./markdown.js')).readMarkdown(decodeDocument(bytes), dialect),
});
const html: DocumentFormat = {
  mostMegabytes: 20,
  read: async (bytes) => (await import('./html.js')).readHtml(decodeDocument(bytes)),
};
const plain: DocumentFormat = {
  mostMegabytes: 20,
  read: async (bytes) => ({ blocks: paragraphsOf(decodeDocument(bytes)).map((text) => ({ text })) }),
};
const pdf: DocumentFormat = {
  mostMegabytes: 100,
  read: async (bytes, warn) => (await import('./pdf.js')).readPdf(bytes, warn),
};

const FORMATS = new Map([
  ['.md', markdown('markdown')],
  ['.markdown', markdown('markdown')],
  ['.mdx', markdown('mdx')],
  ['.html', html],
  ['.htm', html],
  ['.txt', plain],
  ['.pdf', pdf],
]);

export const FORMAT_NAMES = 'Markdown, MDX, HTML, text or PDF';

export const documentFormat = (path: string): DocumentFormat | undefined => FORMATS.get(extname(path).toLowerCase());
