// Finds an answer's citation markers, and the passages that each can mean.
import { ACCEPTED, type Passage } from '../../model/case.js';

export interface Marker {
  /** What is cited, as written: `[2]` for each number of `[1, 2]`. */
  text: string;
  start: number;
  end: number;
  /** The places, from 1, of the passages that it can mean. None, when it names a passage that does not exist. */
  passages: number[];
  /** True for "passage 3" in running text, which may only talk about the passage. */
  inProse: boolean;
}

const CODE = /```[\s\S]*?(?:```|$)|`[^`\n]{1,500}`/;
const LINK = /!?\[(?<label>[^[\]\n]{0,200})\]\((?<target>[^()\s]{1,2000})(?: "[^"\n]{0,200}")?\)/;
const BRACKETS = /[[【](?<bracketed>[^[\]【】\n]{1,200})[\]】]/;
/** `m<sup>2</sup>` and `10<sup>3</sup>` are powers. */
const SUPERSCRIPT = /<sup>(?<raised>[\d, –-]{1,40})<\/sup>(?<!(?:\d|(?:\d|\b)[kcm]?m)<sup>\d{1,3}<\/sup>)/;
const SOURCES_LINE =
  /(?<=^|\n)[*_]{0,2}(?:sources?|references?)[*_]{0,2}:[*_]{0,2} (?<listed>[^()[\]\n]{1,500})(?=\n|$)/;
const PARENTHESES = /\((?<aside>[^()[\]\n]{1,200})\)/;
const PROSE =
  /\b(?:passages?|sources?|documents?) #?(?<numbers>P?\d{1,3}(?:(?:, ?|,? and | & )P?\d{1,3}){0,20})(?![\w%]|[.,]\d)/;
const MARKER = new RegExp(
  [CODE, LINK, BRACKETS, SUPERSCRIPT, SOURCES_LINE, PARENTHESES, PROSE].map(({ source }) => source).join('|'),
  'gi',
);

const LABEL =
  /^(?:see |cf\. )?(?:sources?|passages?|doc(?:ument)?s?|refs?|cite|citation|context|chunk)(?:\b|(?=[\d_]))[ :#_]*/i;
const NUMBER = /^(?:\^|[PS])?(\d{1,3})(?: ?[-–] ?[PS]?(\d{1,3}))?$/i;
const FILE = /^[\p{L}\p{N}_./-]+\.(?:mdx?|txt|pdf|html?|docx?|rst|csv|json|ya?ml|xlsx?|pptx?)(?:[#:]\S*)?$/iu;
const NAME_KEYS =
  /^(?:title|name|source|url|uri|link|href|path|file|file_?name|file_?path|doc(?:ument)?_?(?:id|name))$/i;
const LONGEST_RANGE = 20;

const plain = (name: string): string =>
  name
    .trim()
    .toLowerCase()
    .replace(/^\.?\/|\/$/g, '');
const pathOf = (name: string): string => plain(name.replace(/[#?].*$/, ''));

/** `docs/returns.md#chunk-2` is also cited as `docs/returns.md`, `returns.md` and `returns`. */
function formsOf(name: string): string[] {
  const path = pathOf(name);
  const file = path.replace(/^.*\//, '');
  return [plain(name), path, file, file.replace(/\.[a-z]{2,4}$/, '')].filter((form) => form !== '');
}

class Names {
  readonly #exact = new Map<string, number[]>();
  readonly #loose = new Map<string, number[]>();
  readonly #paths: string[][] = [];
  readonly #total: number;

  constructor(passages: readonly Passage[]) {
    const citable = passages.filter(({ id }) => id !== ACCEPTED);
    this.#total = citable.length;
    const add = (index: Map<string, number[]>, name: string, place: number) =>
      index.get(name)?.push(place) ?? index.set(name, [place]);
    for (const [index, { id, metadata = {} }] of citable.entries()) {
      const names = [id, ...Object.entries(metadata).flatMap(([key, value]) => (NAME_KEYS.test(key) ? value : []))];
      for (const name of new Set(names.map(plain))) add(this.#exact, name, index + 1);
      for (const form of new Set(names.flatMap(formsOf))) add(this.#loose, form, index + 1);
      this.#paths.push(names.map(pathOf));
    }
  }

  named(name: string): number[] {
    const [, path = '', file = ''] = formsOf(name);
    const known = this.#exact.get(plain(name)) ?? this.#loose.get(path);
    if (known || !FILE.test(file)) return known ?? [];
    // A path may be cited with more or fewer of its folders, but `fees/index.md` is not `hours/index.md`.
    const fits = (other: string) => `/${path}`.endsWith(`/${other}`) || other.endsWith(`/${path}`);
    return (this.#loose.get(file) ?? []).filter((place) => this.#paths[place - 1]?.some(fits));
  }

  /** A number is a place in the list, or an id such as `2` or `P2`. Prompts differ in which they ask for. */
  numbered(number: number): number[] {
    const byId = [`${number}`, `p${number}`].flatMap((id) => this.#exact.get(id) ?? []);
    return [...new Set([...byId, ...(number >= 1 && number <= this.#total ? [number] : [])])];
  }

  /** Whether a name has the pattern of a real id, as `faq-9` has beside `faq-2`. */
  resembles(name: string): boolean {
    const pattern = (id: string) => id.replace(/\d+/g, '0');
    return (
      /\d/.test(name) &&
      /\p{L}/u.test(name) &&
      [...this.#exact.keys()].some((id) => pattern(id) === pattern(plain(name)))
    );
  }
}

type Cited = Pick<Marker, 'text' | 'passages'>;

/** What one item of a marker cites. Nothing, when it is ordinary text such as `[optional]` or `(2)`. */
function citedBy(item: string, names: Names, isSure: boolean): Cited[] {
  const name = item.replace(LABEL, '').trim();
  const [, first, last = first] = NUMBER.exec(name) ?? [];
  const isLabelled = name !== item || /^P\d/.test(name);
  if (first !== undefined) {
    const [from, length] = [Number(first), Number(last) - Number(first) + 1];
    if (!(isSure || isLabelled) || length < 1 || length > LONGEST_RANGE) return [];
    return Array.from({ length }, (_, index) => ({
      text: length > 1 ? `[${from + index}]` : `[${item}]`,
      passages: [...new Set([...(length > 1 ? [] : names.named(item)), ...names.numbered(from + index)])],
    }));
  }
  const looksCited = FILE.test(name) || names.resembles(item) || /^\w+:/.test(item.slice(0, item.length - name.length));
  const passages = [item, name].map((each) => names.named(each)).find((found) => found.length > 0) ?? [];
  return looksCited || (isSure && passages.length > 0) ? [{ text: `[${item}]`, passages }] : [];
}

function citedByList(list: string, names: Names, isSure: boolean): Cited[] {
  if (isSure && names.named(list).length > 0 && !NUMBER.test(list)) return citedBy(list, names, true);
  const items = list.split(/[,;&]| and /).map((item) => item.trim());
  const [first = ''] = items;
  const isLabelled = LABEL.test(first) && NUMBER.test(first.replace(LABEL, ''));
  return items.flatMap((item) => citedBy(item, names, isSure || (isLabelled && NUMBER.test(item))));
}

function citedByLink(label: string, target: string, names: Names, passages: readonly Passage[]): Cited[] {
  const text = `[${label}](${target})`;
  const byTarget = names.named(target);
  if (byTarget.length > 0) return [{ text, passages: byTarget }];
  // A link that a passage holds is part of what the answer says, and the first reading has judged it.
  if (/^(mailto|tel):/i.test(target) || passages.some((passage) => passage.text.includes(target))) return [];
  return [{ text, passages: citedByList(label, names, true).flatMap((cited) => cited.passages) }];
}

export function markersIn(answer: string, passages: readonly Passage[]): Marker[] {
  const names = new Names(passages);
  return [...answer.matchAll(MARKER)].flatMap(({ 0: whole, index: start, groups = {} }) => {
    const {
      label = '',
      target,
      raised,
      bracketed = raised,
      listed,
      aside = listed?.replace(/\.$/, ''),
      numbers,
    } = groups;
    const place = { start, end: start + whole.length, inProse: numbers !== undefined };
    let cited: Cited[] = [];
    if (target !== undefined && !whole.startsWith('!')) cited = citedByLink(label, target, names, passages);
    else if (bracketed !== undefined) cited = citedByList(bracketed.replace(/^(\d+)†.*/, '$1').trim(), names, true);
    else if (aside !== undefined) cited = citedByList(aside.trim(), names, false);
    else if (numbers !== undefined)
      cited = citedByList(numbers, names, true).map((each) => ({ ...each, text: `passage ${each.text.slice(1, -1)}` }));
    return cited.map((each) => ({ ...each, ...place }));
  });
}

/** The text without its bracketed markers, for comparing it with other text. */
export const withoutMarkers = (text: string, passages: readonly Passage[]): string =>
  markersIn(text, passages)
    .filter(({ inProse }) => !inProse)
    .reduce((rest, { start, end }) => rest.slice(0, start) + ' '.repeat(end - start) + rest.slice(end), text);
