import { CITATION, FENCE, type Sentence, TAG } from '../sentences.js';

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'iu');

const SOURCE = '(?:passages?|documents?|documentation|context|texts?|sources?|information|articles?|excerpts?)';
const NOT = "(?:not|n't|cannot|never)";
const TELL =
  '(?:sa(?:y|id)|mention|specif|state|provid|contain|includ|address|discuss|cover|offer|give|explain|describ|detail|indicat|answer|list|have|relat|tell)';

const DECLINES = anyOf(
  String.raw`\b${SOURCE}\b(?: \d| and| or| you| given| provided| above| here| also|,)* (?:do|does|did|can)? ?${NOT} (?:\w+ly |seem to |appear to )?${TELL}`,
  String.raw`\b(?:none|neither|nothing) (?:of|in) the (?:\w+ ){0,2}${SOURCE}`,
  String.raw`\bI(?:'m| am| was)? (?:\w+ly )?(?:do |did |could |can |would )?(?:\w*${NOT}|unable|unsure|have no)\b`,
  String.raw`\b(?:unable|not able|not possible|impossible|difficult|cannot|can't) (?:to |be )?(?:\w+ly )?(?:answer|determin|say)`,
  String.raw`\b(?:no|insufficient|not enough|not sufficient) (?:\w+ ){0,2}(?:information|mention|answer|context)\b`,
  String.raw`${NOT} (?:\w+ly )?(?:mentioned|specified|stated)\b`,
  String.raw`${NOT} (?:\w+ ){1,3}(?:in|from|by) (?:any of )?the (?:\w+ )?${SOURCE}`,
  String.raw`\b(?:it|they) (?:do|does) ?${NOT} (?:\w+ly )?(?:say|mention|specify|state)\b`,
  String.raw`^(?:unknown|unclear|n/a|not sure|no idea|not found|(?:we )?do(?: not|n't) know)\W*$`,
  'je ne (?:sais|peux|trouve) pas|ich wei(?:ß|ss) (?:es )?nicht|keine (?:informationen|angaben)|no (?:lo )?sé|não sei|не знаю',
  '不知道|[无無]法(?:回答|确定|確定)|[没沒]有(?:提到|提及|相关信息)|未提及|[わ分]かりません|答えできません|記載(?:が|は|されて)(?:あり|い)ません|ไม่ทราบ|모르겠',
);

const COURTESY = anyOf(
  String.raw`^(?:hello|hi|hey|good (?:morning|afternoon|evening)|sure|certainly|of course|okay|ok|great|bonjour|hallo|hola)(?: there| thing)?\W*$`,
  String.raw`^(?:I'm |I am |we are |we're )?(?:sorry|afraid|unfortunately|I apologi[sz]e)(?: for (?:the|any) \w+| about that)?\W*$`,
  String.raw`^(?:thanks|thank you|you're welcome|good luck|that's it|have an? (?:nice|great|good) day|enjoy)\b[^,;\d]{0,40}$`,
  String.raw`\b(?:(?:great|good|excellent) question|hope (?:this|that)(?: \w+)? helps?|(?:happy|glad) to (?:help|assist))\b`,
  String.raw`\b(?:let (?:me|us) know|feel free to (?:ask|reach)|(?:if you|please) (?:can |could )?provide more)\b`,
  String.raw`^if you (?:have|need) (?:any )?(?:more|other|further|additional) (?:questions|help|assistance)\b`,
  '^(?:你好|您好|抱歉|对不起|谢谢|こんにちは|申し訳ありません|สวัสดี(?:ครับ|ค่ะ)?)[。！!]?$',
);

/** Where a sentence can turn from declining, or from a courtesy, to asserting. */
const TURN = /[,;]? \b(?:but|however|although|though|yet|so|nevertheless)\b,? |; | [—–-] |—|，?但是?/i;
const CONCESSION = /^(?:while|although|though|since|as|because|even though)\b[^,]{1,300}, /i;
const BULLET = /^(?:(?:[-*+•▪◦>]|#{1,6})\s+|•)+(?:\[[ x]\] )?/;
const NUMBERING = /^(?:\(?(\d{1,3}|[a-z])[.)]|step \d{1,2}[.:])\s+/i;
const SOURCE_REFERENCE =
  /\b(?:passages?|documents?|sources?|steps?) #?\d{1,2}(?:(?:,| and|, and| &| or|-) ?\d{1,2})*\b/gi;

/** What a sentence asserts. */
export interface Assertion {
  /** The sentence without its markup. */
  claim: string;
  /** The part of it that the passages must support. */
  checked: string;
}

/** Nothing, for a refusal, a courtesy, a question, a heading or a lead-in. */
export function assertionIn(sentences: readonly Sentence[], index: number): Assertion | undefined {
  const text = sentences[index]?.text ?? '';
  const isLast = index === sentences.length - 1;
  const claim = withoutMarkup(text, index === 0);
  if (/[?？]$/.test(claim) || (!isLast && introduces(text, claim))) return undefined;
  const checked = asserted(claim.replaceAll('’', "'"));
  return checked === '' ? undefined : { claim, checked: checked.replace(SOURCE_REFERENCE, ' ') };
}

function withoutMarkup(text: string, isFirst: boolean): string {
  const plain = text
    .replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '))
    .replace(FENCE, '')
    .replace(/^[ |:=_*-]{3,}$/gm, '')
    .replace(/\[([^[\]]{1,200})\]\([^()\s]{1,500}\)/g, '$1')
    .replace(CITATION, '\0')
    .replace(/ ?\0/g, '')
    .replace(TAG, ' ')
    .replace(/\*\*|__|`/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(BULLET, '')
    // No list starts at 35: that is an answer, followed by its explanation.
    .replace(NUMBERING, (marker, number?: string) => (isFirst && Number(number) > 1 ? marker : ''));
  return /[\p{L}\p{N}]/u.test(plain) ? plain : text;
}

function introduces(text: string, claim: string): boolean {
  return /[:：]$/.test(claim) || /^#{1,6} /.test(text) || /\n\s*\|?[ :]*-{3,}[ :]*\|/.test(text);
}

function asserted(claim: string): string {
  const isSilent = (part: string) => DECLINES.test(part) || COURTESY.test(part);
  if (!isSilent(claim)) return claim;
  const concession = CONCESSION.exec(claim)?.[0] ?? '';
  return [concession, ...claim.slice(concession.length).split(TURN)]
    .map((part) => part.trim())
    .filter((part) => part !== '' && !isSilent(part))
    .join('; ');
}
