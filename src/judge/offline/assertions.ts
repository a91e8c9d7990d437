import { CITATION, FENCE, type Sentence, splitSentences, TAG } from '../sentences.js';
import { COURTESY, DECLINES, REFERRAL } from './phrases.js';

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
const TURN = /[,;]? \b(?:but|however|although|though|yet|so)\b,? |[;:] |, (?=(?:it|they|I)\b)| [–-] |—|，?但是?/i;
const CONCESSION = /^(?:while|although|though|since|as|because|even though)\b[^,]{1,300}, /i;
const BULLET = /^(?:(?:[-*+▪◦>]|#{1,6}) |• ?)+(?:\[[ x]\] )?/;
const NUMBERING = /^(?:\(?(\d{1,3}|[a-z])[.)]|step \d{1,2}[.:]) /i;
const SOURCE_REFERENCE = /\b(?:passage|document|source|step)s? #?\d{1,2}(?:(?:,|,? and| &| or|-) ?\d{1,2})*\b/gi;
const LINK = /\[([^[\]]{1,200})\]\([^()\s]{1,500}\)/g;
const FIGURE = /\d|@|https?:/;

/** Leaves out refusals, courtesies, questions, headings and lead-ins. */
export function assertionsIn(answer: string): { assertions: Assertion[]; declines: boolean } {
  const sentences = splitSentences(answer).map((sentence, at) => {
    const claim = withoutMarkup(sentence.text, at === 0);
    const words = withoutMarkup(sentence.text.replace(LINK, '$1').replace(TAG, ' '), at === 0);
    const plain = words.replaceAll('’', "'").replace(SOURCE_REFERENCE, 'passage');
    return { ...sentence, claim, plain, declines: DECLINES.test(plain) };
  });
  const answerDeclines = sentences.some((sentence) => sentence.declines);
  // "Please contact support" belongs to a refusal, but is advice like any other in an answer.
  const isReferral = (part: string) => answerDeclines && REFERRAL.test(part) && !FIGURE.test(part);

  const assertions = sentences.flatMap((sentence, at) => {
    const { start, end, claim, plain, declines } = sentence;
    if (/[?？]$/.test(plain) || (at < sentences.length - 1 && introduces(sentence, plain))) return [];
    const checked = (declines ? clausesOf(plain).filter((clause) => !DECLINES.test(clause)) : [plain])
      .map(withoutCourtesies)
      .filter((part) => part !== '' && !isReferral(part))
      .join('; ');
    return checked === '' ? [] : { sentence: at + 1, start, end, claim, checked };
  });
  return { assertions, declines: answerDeclines };
}

function withoutMarkup(text: string, isFirst: boolean): string {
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
    // No list starts at 35: that is an answer, followed by its explanation.
    .replace(NUMBERING, (marker, number?: string) => (isFirst && Number(number) > 1 ? marker : ''));
  return /[\p{L}\p{N}]/u.test(plain) ? plain : text;
}

function introduces({ text }: Sentence, plain: string): boolean {
  const isTableHead = /\n[ |:]*-{3,}[ :]*\|/.test(text);
  const isHeading = /^#{1,6} |^\*\*[^*.]{1,60}\*\*$/.test(text) && !/^(?:yes|no)\W*$/i.test(plain);
  // "Here are 3 ways:" only counts what follows; "Refunds take 90 days, as follows:" states a figure.
  const statesFigure = /\d/.test(plain) && !/\b(?:here|following|these|there are)\b/i.test(plain);
  return isTableHead || ((isHeading || /[:：]$/.test(plain)) && !statesFigure);
}

function clausesOf(sentence: string): string[] {
  const concession = CONCESSION.exec(sentence)?.[0] ?? '';
  return [concession, ...sentence.slice(concession.length).split(TURN)].map((clause) => clause.trim());
}

const withoutCourtesies = (text: string): string =>
  text
    .split(/, |; | [–—-] |，/)
    .filter((part) => !COURTESY.test(part))
    .join(', ');
