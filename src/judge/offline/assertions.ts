import { CITATION, FENCE, splitSentences, TAG, withinLength } from '../sentences.js';
import { withoutCitations } from './citations.js';
import { BUT_IN_OTHER_LANGUAGES } from './other-languages.js';
import { declines, isCourtesy, refersElsewhere } from './phrases.js';
import { withApostrophes } from './terms.js';
import { AND_WORDS } from './vocabulary.js';

/** An answer sentence that says something about the world. */
export interface Assertion {
  sentence: number;
  start: number;
  end: number;
  /** The sentence without its layout and citations. Links and tags stay, since a reviewer should see them. */
  claim: string;
  /** The part of it that the passages must support. */
  checked: string;
}

/** Where a sentence can turn from declining to asserting. */
const TURN = new RegExp(
  [
    String.raw`[,;]? \b(?:but|however|although|though|yet|so)\b,? |[;:] |, (?=(?:it|they|I)\b)| [–-] |—`,
    `,? (?:${BUT_IN_OTHER_LANGUAGES}),? `,
    ', men |，?(?:但是?|不过|不過)|(?<=ません)が、|(?<=지만),? |แต่',
    // A figure after a comma is an answer, unless the clause only repeats the question.
    String.raw`[,，] ?(?=[^,，]{0,60}(?<![\w-])\d)(?<!\d,)(?!\s?(?:wie|was|ob|wann|welche|сколько|как|ile|czy|such as|including)\s)`,
  ].join('|'),
  'i',
);
const AND = new RegExp(` (?:${AND_WORDS.join('|')}) `, 'i');
const CONCESSION = /^(?:while|although|though|since|as|because|even though)\b[^,]{1,300}, /i;
const BULLET = /^(?:(?:[-*+▪◦>]|#{1,6}) |• ?)+(?:\[[ x]\] )?/;
const NUMBERING = /^(?:\(?(\d{1,3}|[a-z])[.)]|step \d{1,2}[.:]) /i;
const ASKS_FOR_NUMBER = /\bhow (?:many|much|long|old|far)\b|\bnumber\b/i;
const HIGHEST_ITEM = 20;
const HAS_VERB = /\b(?:is|are|was|were|has|have|can|will|must|costs?|takes?)\b/;
const FIGURE = /\d|@|https?:/;

/** Leaves out refusals, courtesies, questions, headings and lead-ins. */
export function assertionsIn(answer: string, query: string, sourceNames: ReadonlySet<string>) {
  const pieces = splitSentences(answer).flatMap((whole, at) => withinLength({ ...whole, sentence: at + 1 }));
  const numbers = pieces.flatMap(({ text }) => NUMBERING.exec(text)?.[1] ?? []);
  // Decides whether a lone "35." numbers a list item or is the answer. No list starts at 35.
  const number = numbers.length === 1 ? Number(numbers[0]) : 0;
  const isList = !(number > HIGHEST_ITEM || (number > 1 && ASKS_FOR_NUMBER.test(query)));

  const sentences = pieces.map((piece) => {
    const claim = withoutMarkup(piece.text, isList);
    const uncited = withoutCitations(piece.text, sourceNames).replace(TAG, ' ');
    const isCitationAlone =
      !/[\p{L}\p{N}]/u.test(uncited.replace(NUMBERING, '').replace(CITATION, '')) && uncited !== piece.text;
    const plain = isCitationAlone
      ? ''
      : withApostrophes(uncited === piece.text ? claim : withoutMarkup(uncited, isList));
    return { piece, claim, plain, isDeclining: declines(plain) };
  });
  const answerDeclines = sentences.some(({ isDeclining }) => isDeclining);
  // "Please contact support" belongs to a refusal, but is advice like any other in an answer.
  const isReferral = (part: string) => answerDeclines && refersElsewhere(part) && !FIGURE.test(part);

  const assertions: Assertion[] = [];
  const headings: Assertion[] = [];
  for (const { piece, claim, plain, isDeclining } of sentences) {
    if (/[?？؟]$/.test(plain)) continue;
    const checked = (isDeclining ? clausesOf(plain, query).filter((clause) => !declines(clause)) : [plain])
      .map(withoutCourtesies)
      .filter((part) => part !== '' && !isReferral(part))
      .join('; ');
    const { sentence, start, end, text } = piece;
    if (checked !== '')
      (introduces(text, plain) ? headings : assertions).push({ sentence, start, end, claim, checked });
  }
  // With nothing to introduce, "**Paris**" is the answer.
  return { assertions: assertions.length > 0 || answerDeclines ? assertions : headings, declines: answerDeclines };
}

function withoutMarkup(text: string, isList: boolean): string {
  const plain = text
    .replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '))
    .replace(FENCE, '')
    .replace(/^[ |:=_*-]{3,}$/gm, '')
    .replace(CITATION, '\0')
    .replace(/ ?\0/g, '')
    .replace(/\*\*|`/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(BULLET, '')
    .replace(NUMBERING, (marker, number?: string) => (!isList && Number(number) > 1 ? marker : ''));
  return /[\p{L}\p{N}]/u.test(plain) ? plain : text;
}

function introduces(text: string, plain: string): boolean {
  const isTableHead = /\n[ |:]*-{3,}[ :]*\|/.test(text);
  const isHeading =
    /^#{1,6} |^\*\*[^*.]{1,60}\*\*$/.test(text) && !/^(?:yes|no)\W*$/i.test(plain) && !HAS_VERB.test(plain);
  // "Here are 3 ways:" only counts what follows; "Refunds take 90 days, as follows:" states a figure.
  const statesFigure = /\d/.test(plain) && !/\b(?:here|following|these|there are)\b/i.test(plain);
  return isTableHead || ((isHeading || /[:：]$/.test(plain)) && !statesFigure);
}

/** "And" mostly goes on with what is unknown. It turns where a figure follows that the question did not have. */
function splitAtAnd(clause: string, query: string): string[] {
  const and = AND.exec(clause);
  const [before, after] = and ? [clause.slice(0, and.index), clause.slice(and.index + and[0].length)] : ['', ''];
  const figure = /^(?:\S+ ){2,8}?[$€£]?(\d+)/.exec(after)?.[1];
  return figure && !query.includes(figure) && declines(before) ? [before, after] : [clause];
}

function clausesOf(sentence: string, query: string): string[] {
  const concession = CONCESSION.exec(sentence)?.[0] ?? '';
  const clauses = sentence
    .slice(concession.length)
    .split(TURN)
    .flatMap((clause) => splitAtAnd(clause, query));
  return [concession, ...clauses].map((clause) => clause.trim());
}

const withoutCourtesies = (text: string): string =>
  text
    .split(/[,،;] |(?<=news): | [–—-] |[，、]/)
    .filter((part) => !isCourtesy(part))
    .join(', ');
