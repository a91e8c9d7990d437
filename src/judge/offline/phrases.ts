import { declinesInOtherLanguage, isCourtesyInOtherLanguage, refersInOtherLanguage } from './other-languages.js';

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'i');

const SOURCE = '(?:passages?|documents?|documentation|context|texts?|sources?|information|articles?|excerpts?)';
const NOT = "(?:not|n't)";
const ADVERB = String.raw`(?:\w+ly )?`;
const TELL =
  '(?:say|mention|specify|state|provide|contain|include|address|discuss|cover|offer|give|explain|describe|detail|indicate|answer|list|have|relate|tell)';
const TOLD =
  '(?:found|provided|given|available|included|covered|addressed|present|discussed|listed|described|answered)';
const KNOW =
  '(?:know|have|find|locate|see|answer|say|tell|determine|confirm|verify|provide|give|help|assist|access|understand|sure|certain|able|aware)';
const PERTINENT = '(?:specific|direct|relevant|explicit|clear|such|further|other|additional|enough|sufficient)';

/** Says that the answer is not known, or not in the passages. */
const DECLINES = anyOf(
  String.raw`\b${SOURCE}(?: I have| you| given| provided| available| above| here| also)* (?:do|does|did) ?${NOT} ${ADVERB}(?:(?:seem|appear) to )?${TELL}`,
  String.raw`\b(?:none|neither|nothing) (?:of|in) the (?:\w+ ){0,2}${SOURCE}|\b${SOURCE} (?:says? nothing|(?:is|are) silent)`,
  String.raw`\bI(?:'?m| am| was)? ${ADVERB}(?:do |did |could |can |would )?(?:\w*${NOT} ${ADVERB}(?:be |seem to )?${KNOW}|unable|unsure|have no)\b`,
  String.raw`\b(?:unable|${NOT} able|${NOT} possible|impossible|difficult|cannot|can't) (?:to |be )?${ADVERB}(?:answer|determin|say\b|(?:provide|give) an? (?:\w+ )?answer)`,
  String.raw`\b(?:no|insufficient|${NOT}(?= enough| sufficient)) (?:${PERTINENT} )?(?:information|mention|answer|context)(?: (?:about|on|in|of|to|regarding|(?:is |was )?${TOLD})\b|\W*$)`,
  String.raw`${NOT} ${ADVERB}(?:mentioned|specified|stated)(?: in\b| anywhere|\W*$)|\banswer cannot be\b`,
  String.raw`${NOT} (?:be )?${ADVERB}(?:(?:${TOLD}|clear) )?(?:in|from|by) (?:any of )?the (?:\w+ )?${SOURCE}`,
  String.raw`\b(?:it|they) (?:do|does) ?${NOT} ${ADVERB}(?:say|mention|specify|state|explain|discuss)\b|\b(?:information|answer) is ?${NOT} ${TOLD}\W*$`,
  String.raw`^(?:unknown|unclear|unanswerable|n/a|not sure|no idea|not found|(?:we )?do(?: not|n't) know)\W*$`,
);

/** Matches a whole clause that greets, thanks, apologises or offers more help. */
const COURTESY = anyOf(
  String.raw`^(?:hello|hi|hey|good (?:morning|afternoon|evening)|sure|certainly|of course|okay|ok|great|(?:good|great) news|bonjour|hallo|hola)(?: there| thing)?\W*$`,
  String.raw`^(?:I'm |I am |we are |we're )?(?:sorry|afraid|unfortunately|(?:I|my) apologi[sz]?es?)(?: for (?:the|any) \w+| about that| to hear that)?\W*$`,
  String.raw`^(?:thanks|thank you|you're welcome|good luck|that's it|have an? (?:nice|great|good) day)\b\D{0,40}$|^enjoy\W*$`,
  String.raw`\b(?:(?:great|good|excellent) question|hope (?:this|that)(?: \w+)? helps?|(?:happy|glad|I can) (?:to )?(?:help|assist))\b\D{0,40}$`,
  String.raw`\b(?:let me know|(?:feel free|hesitate) to (?:ask|reach)|(?:if you|please) (?:can |could )?provide more)\b\D*$`,
  String.raw`\bif you (?:have|need) (?:any )?(?:(?:more|other|further|additional) )?(?:questions|help|assistance|anything else)\W*$`,
  String.raw`^(?:you can |please )?(?:(?:read|learn|find out) more|see(?: also)?|visit)(?: (?:at|in|on|here|the|our|passage|for|more|details|information))*\W*$`,
  '^(?:你好|您好|很?抱歉|对不起|谢谢|こんにちは|申し訳ありません|สวัสดี(?:ครับ|ค่ะ)?)[。！!]?$',
);

/** Sends the reader elsewhere. */
const REFERRAL =
  /\b(?:please|you (?:may|might|could|can|should|will)|recommend(?:ed)?|suggest|best|try)\b(?: \w+){0,3} (?:contact|consult|check|refer|ask|reach|rephras)/i;

export const declines = (text: string): boolean => DECLINES.test(text) || declinesInOtherLanguage(text);
export const isCourtesy = (clause: string): boolean => COURTESY.test(clause) || isCourtesyInOtherLanguage(clause);
export const refersElsewhere = (clause: string): boolean => REFERRAL.test(clause) || refersInOtherLanguage(clause);
