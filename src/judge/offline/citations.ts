// Takes out of a sentence what only says where its facts come from.
import type { Passage } from '../../model/case.js';

const FILE = String.raw`[\w./#-]{1,120}\.(?:mdx?|txt|pdf|html?|docx?|pptx?|xlsx?|rst|csv|json|ya?ml)(?:#[\w-]{1,60})?\b`;
const SOURCE_WORD = '(?:passage|source|doc(?:ument)?|ref(?:erence)?|context|chunk|cite|citation)s?';
const CUE = String.raw`\b(?:according to|based on|see(?: also)?|per|refer to|sources?:|references?:|(?:stated|described|noted|explained|listed|shown|found|mentioned|outlined|more|details) (?:in|at|on))(?: (?:the|our))? `;

const NUMBERED = /\b(?:passage|doc(?:ument)?|source|step)s? #?\d{1,3}(?:(?:,|,? and| &| or|-) ?\d{1,2})*\b/gi;
const LINK = /!?\[([^[\]]{1,200})\](?:\((?:[^()\s]|\([^()\s]{0,100}\)){1,500}(?: "[^"]{0,200}")?\)|\[\d{1,3}\])/g;
const BRACKETED = /\[{1,2}\^?([^[\]]{1,200})\]{1,2}|【([^【】]{1,200})】|\(([^()]{1,200})\)/g;
const AFTER_CUE = new RegExp(`(?<=${CUE})[\\w./#-]{0,120}\\w`, 'gi');
const NAMES_SOURCE = new RegExp(
  `^(?:${SOURCE_WORD}(?:$|[:#_-]|\\s?\\d)|id: ?\\d{1,3}$|cite\\. |see |${FILE}|https?://|\\S*†)`,
  'i',
);
const IS_FILE = new RegExp(`^${FILE}$`, 'i');
const ENDS_IN_CUE = new RegExp(`${CUE}$`, 'i');
/** A sentence cannot go on without the words that follow one of these. */
const LEFT_OPEN =
  /\b(?:an?|the|our|your|is|are|was|were|in|on|at|to|of|by|for|with|within|from|and|or|takes?|costs?) $/i;
const ENDS_CLAUSE = /^(?:\s*$|\s*[.,;:!?)[。]|\s(?:says?|states?|notes?|and|but)\b)/;
const SOURCE_LIST = /^[\s*_>#-]*(?:(?:sources?|references?|citations?)[*_]*:|\[\^?\w{1,20}\]:?\s(?=\S+$))/i;
const ADDRESS = new RegExp(String.raw`https?://\S+|${FILE}`, 'gi');
/** A raised number is a power after a unit, a symbol or a figure, as in m² and 10⁶, and a footnote anywhere else. */
const FOOTNOTE =
  /(?<=^|[\s.,;:!?%"”。]|\p{L}{3}|\b(?:it|on|up|to|so|do|be|us)|\b(?:19|20)\d\d)(?<!\b(?:met(?:er|re)s?|feet|inch(?:es)?|miles?|sec))(?:[⁰¹²³⁴-⁹]{1,3}|<sup>[\d, –-]{1,20}<\/sup>)/gu;
const CITING_MACRO = /\\cite\{[^{}]{1,100}\}|##\d{1,3}\$\$/g;
const CITING_TAG = /<(cite|citation|ref|source)(?: [^<>]{0,200})?>(?:([^<>]{0,120})<\/\1>)?/g;

/** The ids and titles by which an answer may cite the passages, in lower case. */
export const citableNames = (passages: readonly Passage[]): Set<string> =>
  new Set(passages.flatMap(({ id, metadata }) => [id, metadata?.title ?? id]).map((name) => name.toLowerCase()));

/** Numbered markers such as `[1]` stay, for whatever removes the rest of the markup. */
export function withoutCitations(sentence: string, names: ReadonlySet<string>): string {
  const isName = (label: string) => NAMES_SOURCE.test(label) || names.has(label.toLowerCase());
  const isList = SOURCE_LIST.test(sentence);
  const isCitation = (label: string, text: string, start: number, end: number) => {
    const before = text.slice(Math.max(0, start - 40), start);
    if (isList || isName(label) || ENDS_IN_CUE.test(before)) return true;
    // In "The warehouse is in [Leeds](…)" the label is part of what the sentence says.
    return (
      !LEFT_OPEN.test(before) && ENDS_CLAUSE.test(text.slice(end, end + 10)) && !/^\W?\d+\W? \p{L}|^[$€£¥]/u.test(label)
    );
  };
  const text = sentence
    .replace(FOOTNOTE, '')
    .replace(CITING_MACRO, '')
    .replace(CITING_TAG, (_, __, label = '') => (isName(label) || /^[PS]?\d{1,3}$/.test(label) ? '' : label))
    .replace(/\\(?=[[\]])/g, '')
    .replace(LINK, (link, label: string, at: number, whole: string) =>
      /^\^?\d{1,3}$/.test(label) || isCitation(label, whole, at, at + link.length) ? '' : label,
    )
    .replace(BRACKETED, (group, square = '', wide = '', round = '', at: number, whole: string) => {
      const labels = `${square}${wide}${round}`.split(/[,;] ?/);
      if (
        labels.every((label) => isName(label) && !(round && /^\d+$/.test(label))) ||
        NAMES_SOURCE.test(labels[0] ?? '')
      )
        return '';
      // An id such as [kb-12] or a title such as [Returns policy], but neither an aside nor `items[i]`.
      const isLabel =
        !round && /^(?:\p{L}\S*|\p{Lu}.*)$/u.test(labels[0] ?? '') && !/\w$/.test(whole.slice(Math.max(0, at - 1), at));
      return isLabel && isCitation(labels.join(), whole, at, at + group.length) ? '' : group;
    })
    .replace(AFTER_CUE, (word) =>
      IS_FILE.test(word) || (/\d/.test(word) && /^\D/.test(word) && isName(word)) ? 'passage' : word,
    )
    .replace(NUMBERED, 'passage');
  return isList ? text.replace(ADDRESS, '') : text;
}
