import { extname } from 'node:path';
import { decodeText } from '../../io/decode.js';
import { type Document, Unreadable } from './document.js';
import { paragraphsOf } from './lines.js';

export interface Format {
  mostMegabytes: number;
  read(bytes: Uint8Array, warn: (message: string) => void): Promise<Document>;
}

function textIn(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (text.includes('\0')) throw new Unreadable('it is not text. Give it the extension of its real format.');
  return text;
}

const markdown = (dialect: 'markdown' | 'mdx'): Format => ({
  mostMegabytes: 5,
  read: async (bytes) => (await import('./markdown.js')).readMarkdown(textIn(bytes), dialect),
});
const html: Format = { mostMegabytes: 20, read: async (bytes) => (await import('./html.js')).readHtml(textIn(bytes)) };
const plain: Format = {
  mostMegabytes: 20,
  read: async (bytes) => ({ blocks: paragraphsOf(textIn(bytes)).map((text) => ({ text })) }),
};
const pdf: Format = {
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

export const formatOf = (path: string): Format | undefined => FORMATS.get(extname(path).toLowerCase());
