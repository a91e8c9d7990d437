// Finds an answer's citation markers, and the passages that each can mean.
import type { Passage } from '../../model/case.js';
import { FILE, PassageNames } from './passage-names.js';

export interface CitationMarker {
  /** What is cited: `[2]` for each number of `[1, 2]`. */
  text: string;
  /** The whole marker as the answer has it, from `start` to `end`. */
  written: string;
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
/** So are m², x³ and 10⁶. After a word, a year or punctuation, a raised number is a footnote. */
const RAISED_DIGITS =
  /(?<raisedDigits>[⁰¹²³⁴-⁹](?<=(?:[^\p{L}\p{N}]|\p{L}{2}|\b(?:19|20)\d\d).|\d¹)(?<!(?:\d|\b)(?:[kcm]m|ft|in|yd|mi|met(?:er|re)s?|feet|sec)[²³])(?:[,˒⁻ ]{0,2}[⁰¹²³⁴-⁹]){0,20})/u;
const SOURCES_LINE =
  /(?<=^|\n)[*_]{0,2}(?:sources?|references?)[*_]{0,2}:[*_]{0,2} (?<listed>[^()[\]\n]{1,500})(?=\n|$)/;
const PARENTHESES = /\((?<aside>[^()[\]\n]{1,200})\)/;
const PROSE =
  /\b(?:passages?|sources?|documents?) #?(?<numbers>P?\d{1,3}(?:(?:, ?|,? and | & )P?\d{1,3}){0,20})(?![\w%]|[.,]\d)/;
const MARKER = new RegExp(
  [CODE, LINK, BRACKETS, SUPERSCRIPT, RAISED_DIGITS, SOURCES_LINE, PARENTHESES, PROSE]
    .map(({ source }) => source)
    .join('|'),
  'giu',
);

const LABEL =
  /^(?:see |cf\. )?(?:sources?|passages?|doc(?:ument)?s?|refs?|cite|citation|context|chunk)(?:\b|(?=[\d_]))[ :#_]*/i;
const NUMBER = /^(?:\^|[PS])?(\d{1,3})(?: ?[-–] ?[PS]?(\d{1,3}))?$/i;
/** RAGFlow's markers, which count from 0. */
const ZERO_BASED = /^ID: ?(\d{1,3})$/i;
/** OpenAI's file search: `4:0†a.md` is result 0 of message 4, and `2†source` is source 2. */
const DAGGER = /^(?:\d+:(?<result>\d+)|(?<source>\d+))†(?<file>.*)$/;
const LONGEST_RANGE = 20;
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** What looks like a citation in any style: a tag, a macro, an author and a year, or a code in brackets that ends a clause. */
const ANY_STYLE = new RegExp(
  [
    CODE.source,
    LINK.source,
    String.raw`(?<found><(?:cite|citation|ref|source)\b[^<>]{0,200}>`,
    String.raw`\\cite\{[^{}]{1,100}\}|\{\{?(?:cite|ref|source)[^{}]{0,100}\}\}?|##\d+\$\$|\[cit(?:e|ation):[^[\]\n]{1,200}\]|cite\W?turn\d\w*`,
    String.raw`\(\p{Lu}[\p{L} .&-]{1,60}, (?:19|20)\d\d[a-z]?\)|【[^【】\n]{1,200}】`,
    String.raw`(?<!\w)\[(?!\d{4}\])(?=\p{Lu}|[^\]]{0,200}[\d:_@^.])[^[\]\n]{2,200}\](?=\]?(?:[.;[]|$))`,
    String.raw`\((?:[Ss]ource: )?[\w./-]{1,120}\.(?:md|pdf|txt|html|docx)\))`,
  ].join('|'),
  'gmu',
);

type Cited = Pick<CitationMarker, 'text' | 'passages'>;

/** What one item of a marker cites. Nothing, when it is ordinary text such as `[optional]` or `(2)`. */
function citedBy(item: string, names: PassageNames, isSure: boolean): Cited[] {
  const [, index] = ZERO_BASED.exec(item) ?? [];
  if (index !== undefined) return [{ text: `[${item}]`, passages: names.numbered(Number(index), 0) }];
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
  const hasTag = /^\w+:/.test(item.slice(0, item.length - name.length));
  const passages = [item, name].map((each) => names.named(each)).find((found) => found.length > 0) ?? [];
  // After a passage may come a chunk or a quotation, as in `cite:faq.md:c3`.
  if (hasTag && passages.length === 0 && /^[^:]+:(?!\/)/.test(name))
    return citedBy(name.replace(/:.*/, ''), names, true);
  // An app's own code, such as `cite:s0r1`, is a style that cannot be read, and no sign of an invented source.
  const isTagged = hasTag && !/^[a-z]+\d\w*$/i.test(name);
  const looksCited = names.resembles(item) || (FILE.test(name) ? names.hasFiles : isTagged);
  return looksCited || (isSure && passages.length > 0) ? [{ text: `[${item}]`, passages }] : [];
}

function citedByList(list: string, names: PassageNames, isSure: boolean): Cited[] {
  if (isSure && names.named(list).length > 0 && !NUMBER.test(list)) return citedBy(list, names, true);
  const items = list.split(/[,;&]| and /).map((item) => item.trim());
  const [first = ''] = items;
  const isLabelled = LABEL.test(first) && NUMBER.test(first.replace(LABEL, ''));
  return items.flatMap((item) => citedBy(item, names, isSure || (isLabelled && NUMBER.test(item))));
}

function citedByDagger(
  { result, source, file = '' }: Record<string, string | undefined>,
  names: PassageNames,
): number[] {
  const byName = names.named(file);
  if (byName.length > 0 || (FILE.test(file) && names.hasFiles)) return byName;
  return result === undefined ? names.numbered(Number(source)) : names.numbered(Number(result), 0);
}

function citedByBrackets(inside: string, names: PassageNames): Cited[] {
  const dagger = DAGGER.exec(inside)?.groups;
  return dagger ? [{ text: `[${inside}]`, passages: citedByDagger(dagger, names) }] : citedByList(inside, names, true);
}

function citedByRaisedDigits(raised: string, names: PassageNames): Cited[] {
  const digits = raised.replace(/[⁰¹²³⁴-⁹]/g, (digit) => String(RAISED.indexOf(digit))).replaceAll('⁻', '-');
  // ¹² is 1 and 2 where there is no passage 12.
  const numbers = digits
    .split(/[,˒ ]+/)
    .flatMap((each) => (/^[1-9]+$/.test(each) && names.numbered(Number(each)).length === 0 ? [...each] : each));
  return citedByList(numbers.join(), names, true);
}

/** A link cites only if it leads to a passage, or says that it is a source. Any other is for the reader to follow. */
function citedByLink(label: string, target: string, names: PassageNames, passages: readonly Passage[]): Cited[] {
  const text = `[${label}](${target})`;
  const byTarget = names.named(target);
  if (byTarget.length > 0) return [{ text, passages: byTarget }];
  // A link that a passage holds is part of what the answer says, and the claim check has judged it.
  if (/^(mailto|tel):/i.test(target) || passages.some((passage) => passage.text.includes(target))) return [];
  const byLabel = citedByList(label, names, true);
  const claimsToCite = byLabel.length > 0 || (/^(source|ref(erence)?|citation)$/i.test(label) && names.hasFiles);
  return claimsToCite ? [{ text, passages: byLabel.flatMap((cited) => cited.passages) }] : [];
}

export function markersIn(answer: string, passages: readonly Passage[]): CitationMarker[] {
  const matches = [...answer.matchAll(MARKER)];
  if (matches.length === 0) return [];
  const names = new PassageNames(passages);

  function citedByMatch(written: string, groups: Record<string, string | undefined>): Cited[] {
    const { label = '', target, raised, raisedDigits, listed, numbers } = groups;
    const bracketed = groups.bracketed ?? raised;
    const aside = groups.aside ?? listed?.replace(/\.$/, '');
    if (target !== undefined) return written.startsWith('!') ? [] : citedByLink(label, target, names, passages);
    if (bracketed !== undefined) return citedByBrackets(bracketed.trim(), names);
    if (raisedDigits !== undefined) return citedByRaisedDigits(raisedDigits, names);
    if (aside !== undefined) return citedByList(aside.trim(), names, false);
    if (numbers === undefined) return [];
    return citedByList(numbers, names, true).map((each) => ({ ...each, text: `passage ${each.text.slice(1, -1)}` }));
  }

  return matches.flatMap(({ 0: written, index: start, groups = {} }) => {
    const place = { written, start, end: start + written.length, inProse: groups.numbers !== undefined };
    return citedByMatch(written, groups).map((each) => ({ ...each, ...place }));
  });
}

/** For an answer with no marker that can be read: the first thing in it that looks like one all the same. */
export const unreadableMarkerIn = (answer: string): string | undefined =>
  [...answer.matchAll(ANY_STYLE)].map(({ groups }) => groups?.found).find(Boolean);

/** The text without its bracketed markers, for comparing it with other text. */
export const withoutMarkers = (text: string, passages: readonly Passage[]): string =>
  markersIn(text, passages)
    .filter(({ inProse }) => !inProse)
    .reduce((rest, { start, end }) => rest.slice(0, start) + ' '.repeat(end - start) + rest.slice(end), text);
