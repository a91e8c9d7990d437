import { extractText, getDocumentProxy } from 'unpdf';
import { messageOf } from '../../text/input-error.js';
import { count } from '../../text/wording.js';
import { type ParsedDocument, Unreadable } from './document.js';
import { paragraphsOf } from './lines.js';

const MOST_PAGES = 5000;
/** A scanned page may still carry its number or a scanner's stamp as text. */
const LEAST_PAGE_CHARACTERS = 30;
const PAGE_NUMBER = /^\d{1,4}\n|\n\d{1,4}$/g;

async function pagesOf(bytes: Uint8Array): Promise<string[]> {
  // Unless silenced, PDF.js prints its warnings to standard output.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  try {
    if (pdf.numPages <= MOST_PAGES) return (await extractText(pdf)).text;
    throw new Unreadable(
      `it has ${count(pdf.numPages, 'page')}, over the limit of ${count(MOST_PAGES, 'page')}. Split it.`,
    );
  } finally {
    await pdf.destroy();
  }
}

function explain(error: unknown): never {
  if (error instanceof Unreadable) throw error;
  if (error instanceof Error && error.name === 'PasswordException') {
    throw new Unreadable('it needs a password. Save a copy without one.');
  }
  throw new Unreadable(`it is damaged or is not a PDF (${messageOf(error).replace(/\.$/, '')}). Export it again.`);
}

export async function readPdf(bytes: Uint8Array, warn: (message: string) => void): Promise<ParsedDocument> {
  const pages = await pagesOf(bytes).catch(explain);
  const scanned = pages.filter((text) => text.trim().length < LEAST_PAGE_CHARACTERS).length;
  const fix = 'Run it through text recognition (OCR) first.';
  if (scanned === pages.length) throw new Unreadable(`it has no text, so it may be a scan. ${fix}`);
  // A few blank pages and pictures are usual.
  if (scanned > pages.length / 3)
    warn(`${scanned} of its ${pages.length} pages have no text, and may be scans. ${fix}`);
  return {
    blocks: pages.flatMap((page, index) =>
      paragraphsOf(page.trim().replace(PAGE_NUMBER, '')).map((text) => ({ text, page: index + 1 })),
    ),
  };
}
