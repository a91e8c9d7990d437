import { posix } from 'node:path';
import { referencedPath } from '../../golden/shapes/passages.js';
import { splitSentences } from '../../judge/sentences.js';
import { excerpt } from '../../text/wording.js';
import type { DocumentBlock, ParsedDocument } from './document.js';

/** A part of a document, of about the size that retrievers use. */
export interface SourcePassage {
  id: string;
  file: string;
  /** The document's title, and the headings that the text stands under. */
  title: string;
  text: string;
  /** How many of its characters could hold an answer: neither headings nor links do. */
  substance: number;
}

const MOST_CHARACTERS = 1500;
/** A shorter section shares its passage with the next. */
const LEAST_CHARACTERS = 400;
const MOST_BLOCKS = 150;
const LONGEST_HEADING = 120;
const LONGEST_TABLE_HEAD = 300;

export const slugOf = (text: string): string =>
  (text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).slice(0, 6).join('-');

/** Cuts a block that would not fit in a passage, between sentences. So long a heading was never closed, and is text. */
function withinSize(block: DocumentBlock): DocumentBlock[] {
  if (block.text.length <= MOST_CHARACTERS) return [block];
  const spans: { start: number; end: number }[] = [];
  for (const { start, end } of splitSentences(block.text)) {
    const last = spans.at(-1);
    if (last && end - last.start <= MOST_CHARACTERS) last.end = end;
    else spans.push({ start, end });
  }
  return spans.map(({ start, end }) => ({ ...block, level: undefined, text: block.text.slice(start, end) }));
}

interface BlockGroup {
  /** The headings above the first block. */
  trail: DocumentBlock[];
  blocks: DocumentBlock[];
  /** Of all but its headings. */
  length: number;
}

function fits({ trail, blocks, length }: BlockGroup, block: DocumentBlock): boolean {
  if (block.page !== blocks[0]?.page || blocks.length >= MOST_BLOCKS) return false;
  if (block.level === undefined) {
    // A heading, or a line that ends in a colon, stays with what it introduces.
    const last = blocks.at(-1);
    const isIntroduced = last?.level !== undefined || last?.text.endsWith(':');
    return length + block.text.length <= MOST_CHARACTERS * (isIntroduced ? 2 : 1);
  }
  return length < LEAST_CHARACTERS && block.level > (trail.at(-1)?.level ?? 0);
}

function groupBlocks(blocks: readonly DocumentBlock[]): BlockGroup[] {
  const groups: BlockGroup[] = [];
  let trail: DocumentBlock[] = [];
  for (const block of blocks) {
    const { level, text, tableHead } = block;
    if (level) trail = trail.filter((heading) => (heading.level ?? 0) < level);
    let group = groups.at(-1);
    if (!group || !fits(group, block)) {
      // The rest of a long table means nothing without the names of its columns.
      const head = tableHead && tableHead.length <= LONGEST_TABLE_HEAD ? [{ text: tableHead }] : [];
      group = { trail, blocks: head, length: 0 };
      groups.push(group);
    }
    group.blocks.push(block);
    if (level) trail = [...trail, block];
    else group.length += text.length;
  }
  return groups.filter(({ length }) => length > 0);
}

function asMarkdown({ text, level, isCode }: DocumentBlock): string {
  if (level) return `${'#'.repeat(level)} ${text}`;
  return isCode ? `\`\`\`\n${text}\n\`\`\`` : text;
}

/** Cuts at headings and pages, and where a section is long. A passage's id is its file and its heading or page. */
export function cutIntoPassages({ title, blocks }: ParsedDocument, file: string): SourcePassage[] {
  const name = title || blocks.find(({ level }) => level === 1)?.text || posix.parse(file).name;
  const uses = new Map<string, number>();
  return groupBlocks(blocks.flatMap(withinSize)).map(({ trail, blocks: own }) => {
    const [first] = own;
    const heading = first?.level ? first : trail.at(-1);
    const anchor = first?.page ? `page-${first.page}` : slugOf(heading?.text ?? '') || 'top';
    const use = (uses.get(anchor) ?? 0) + 1;
    uses.set(anchor, use);
    const titles = [name, ...trail.map(({ text }) => text)].map((each) => excerpt(each, LONGEST_HEADING));
    const text = own.map(asMarkdown).join('\n');
    return {
      id: `${file}#${anchor}${use > 1 ? `~${use}` : ''}`,
      file,
      title: [...new Set(titles)].join(' > '),
      // In a golden file, a lone line that starts with file:// would stand for that file's content.
      text: referencedPath(text) === undefined ? text : `# ${titles[0]}\n${text}`,
      substance: own.reduce((sum, { text, level, isLink }) => sum + (level || isLink ? 0 : text.length), 0),
    };
  });
}
