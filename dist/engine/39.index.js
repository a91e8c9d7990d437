export const id = 39;
export const ids = [39];
export const modules = {

/***/ 7039:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  OFFLINE_RUBRIC: () => (/* binding */ OFFLINE_RUBRIC),
  judgeOffline: () => (/* binding */ judgeOffline)
});

// EXTERNAL MODULE: ./src/messages/wording.ts
var wording = __webpack_require__(89280);
// EXTERNAL MODULE: ./src/judge/judgement.ts
var judgement = __webpack_require__(29848);
// EXTERNAL MODULE: ./src/judge/sentences.ts
var judge_sentences = __webpack_require__(62497);
;// CONCATENATED MODULE: ./src/judge/offline/phrases.ts
const anyOf = (...patterns) => new RegExp(patterns.join('|'), 'i');
const SOURCE = '(?:passages?|documents?|documentation|context|texts?|sources?|information|articles?|excerpts?)';
const NOT = "(?:not|n't)";
const ADVERB = String.raw `(?:\w+ly )?`;
const TELL = '(?:say|mention|specify|state|provide|contain|include|address|discuss|cover|offer|give|explain|describe|detail|indicate|answer|list|have|relate|tell)';
const TOLD = '(?:found|provided|given|available|included|covered|addressed|present|discussed|listed|described|answered)';
const KNOW = '(?:know|have|find|locate|see|answer|say|tell|determine|confirm|verify|provide|give|help|assist|access|understand|sure|certain|able|aware)';
const PERTINENT = '(?:specific|direct|relevant|explicit|clear|such|further|other|additional|enough|sufficient)';
/** Says that the answer is not known, or not in the passages. */
const DECLINES = anyOf(String.raw `\b${SOURCE}(?: I have| you| given| provided| available| above| here| also)* (?:do|does|did) ?${NOT} ${ADVERB}(?:(?:seem|appear) to )?${TELL}`, String.raw `\b(?:none|neither|nothing) (?:of|in) the (?:\w+ ){0,2}${SOURCE}|\b${SOURCE} (?:says? nothing|(?:is|are) silent)`, String.raw `\bI(?:'m| am| was)? ${ADVERB}(?:do |did |could |can |would )?(?:\w*${NOT} ${ADVERB}(?:be |seem to )?${KNOW}|unable|unsure|have no)\b`, String.raw `\b(?:unable|${NOT} able|${NOT} possible|impossible|difficult|cannot|can't) (?:to |be )?${ADVERB}(?:answer|determin|say\b|(?:provide|give) an? (?:\w+ )?answer)`, String.raw `\b(?:no|insufficient|${NOT}(?= enough| sufficient)) (?:${PERTINENT} )?(?:information|mention|answer|context)(?: (?:about|on|in|of|to|regarding|(?:is |was )?${TOLD})\b|\W*$)`, String.raw `${NOT} ${ADVERB}(?:mentioned|specified|stated)(?: in\b| anywhere|\W*$)|\banswer cannot be\b`, String.raw `${NOT} (?:be )?${ADVERB}(?:(?:${TOLD}|clear) )?(?:in|from|by) (?:any of )?the (?:\w+ )?${SOURCE}`, String.raw `\b(?:it|they) (?:do|does) ?${NOT} ${ADVERB}(?:say|mention|specify|state|explain|discuss)\b|\b(?:information|answer) is ?${NOT} ${TOLD}\W*$`, String.raw `^(?:unknown|unclear|unanswerable|n/a|not sure|no idea|not found|(?:we )?do(?: not|n't) know)\W*$`, 'je ne (?:sais|peux|trouve) pas|ich wei(?:ß|ss) (?:es )?nicht|keine (?:informationen|angaben)|no (?:lo )?sé|não sei|не знаю', '不知道|[无無]法(?:回答|确定|確定)|[没沒]有(?:提到|提及|相关信息)|未提及|ไม่ทราบ|모르겠', '[わ分]かりません|答えできません|記載(?:が|は|されて)(?:あり|い)ません');
/** Matches a whole clause that greets, thanks, apologises or offers more help. */
const COURTESY = anyOf(String.raw `^(?:hello|hi|hey|good (?:morning|afternoon|evening)|sure|certainly|of course|okay|ok|great|bonjour|hallo|hola)(?: there| thing)?\W*$`, String.raw `^(?:I'm |I am |we are |we're )?(?:sorry|afraid|unfortunately|(?:I|my) apologi[sz]?es?)(?: for (?:the|any) \w+| about that| to hear that)?\W*$`, String.raw `^(?:thanks|thank you|you're welcome|good luck|that's it|have an? (?:nice|great|good) day)\b\D{0,40}$|^enjoy\W*$`, String.raw `\b(?:(?:great|good|excellent) question|hope (?:this|that)(?: \w+)? helps?|(?:happy|glad|I can) (?:to )?(?:help|assist))\b\D{0,40}$`, String.raw `\b(?:let me know|(?:feel free|hesitate) to (?:ask|reach)|(?:if you|please) (?:can |could )?provide more)\b\D*$`, String.raw `\bif you (?:have|need) (?:any )?(?:(?:more|other|further|additional) )?(?:questions|help|assistance|anything else)\W*$`, '^(?:你好|您好|很?抱歉|对不起|谢谢|こんにちは|申し訳ありません|สวัสดี(?:ครับ|ค่ะ)?)[。！!]?$');
/** Sends the reader elsewhere. */
const REFERRAL = /\b(?:please|you (?:may|might|could|can|should|will)|recommend(?:ed)?|suggest|best|try)\b(?: \w+){0,3} (?:contact|consult|check|refer|ask|reach|rephras)/i;

;// CONCATENATED MODULE: ./src/judge/offline/assertions.ts


/** Where a sentence can turn from declining to asserting. */
const TURN = /[,;]? \b(?:but|however|although|though|yet|so)\b,? |[;:] |, (?=(?:it|they|I)\b)| [–-] |—|，?但是?/i;
const CONCESSION = /^(?:while|although|though|since|as|because|even though)\b[^,]{1,300}, /i;
const BULLET = /^(?:(?:[-*+▪◦>]|#{1,6}) |• ?)+(?:\[[ x]\] )?/;
const NUMBERING = /^(?:\(?(\d{1,3}|[a-z])[.)]|step \d{1,2}[.:]) /i;
const SOURCE_REFERENCE = /\b(?:passage|document|source|step)s? #?\d{1,2}(?:(?:,|,? and| &| or|-) ?\d{1,2})*\b/gi;
const FIGURE = /\d|@|https?:/;
/** Leaves out refusals, courtesies, questions, headings and lead-ins. */
function assertionsIn(answer) {
    const sentences = (0,judge_sentences/* splitSentences */.PC)(answer).map((sentence, at) => {
        const claim = withoutMarkup(sentence.text, at === 0);
        const plain = claim.replaceAll('’', "'").replace(SOURCE_REFERENCE, 'passage');
        return { ...sentence, claim, plain, declines: DECLINES.test(plain) };
    });
    const answerDeclines = sentences.some((sentence) => sentence.declines);
    // "Please contact support" belongs to a refusal, but is advice like any other in an answer.
    const isReferral = (part) => answerDeclines && REFERRAL.test(part) && !FIGURE.test(part);
    const assertions = sentences.flatMap((sentence, at) => {
        const { start, end, claim, plain, declines } = sentence;
        if (/[?？]$/.test(plain) || (at < sentences.length - 1 && introduces(sentence, plain)))
            return [];
        const checked = (declines ? clausesOf(plain).filter((clause) => !DECLINES.test(clause)) : [plain])
            .map(withoutCourtesies)
            .filter((part) => part !== '' && !isReferral(part))
            .join('; ');
        return checked === '' ? [] : { sentence: at + 1, start, end, claim, checked };
    });
    return { assertions, declines: answerDeclines };
}
function withoutMarkup(text, isFirst) {
    const plain = text
        .replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '))
        .replace(judge_sentences/* FENCE */.AK, '')
        .replace(/^[ |:=_*-]{3,}$/gm, '')
        .replace(/\[([^[\]]{1,200})\]\([^()\s]{1,500}\)/g, '$1')
        .replace(judge_sentences/* CITATION */.gj, '\0')
        .replace(/ ?\0/g, '')
        .replace(judge_sentences/* TAG */.Dk, ' ')
        .replace(/\*\*|`/g, '')
        .replace(/\s+/g, ' ')
        .trim()
        .replace(BULLET, '')
        // No list starts at 35: that is an answer, followed by its explanation.
        .replace(NUMBERING, (marker, number) => (isFirst && Number(number) > 1 ? marker : ''));
    return /[\p{L}\p{N}]/u.test(plain) ? plain : text;
}
function introduces({ text }, plain) {
    const isTableHead = /\n[ |:]*-{3,}[ :]*\|/.test(text);
    const isHeading = /^#{1,6} |^\*\*[^*.]{1,60}\*\*$/.test(text) && !/^(?:yes|no)\W*$/i.test(plain);
    // "Here are 3 ways:" only counts what follows; "Refunds take 90 days, as follows:" states a figure.
    const statesFigure = /\d/.test(plain) && !/\b(?:here|following|these|there are)\b/i.test(plain);
    return isTableHead || ((isHeading || /[:：]$/.test(plain)) && !statesFigure);
}
function clausesOf(sentence) {
    const concession = CONCESSION.exec(sentence)?.[0] ?? '';
    return [concession, ...sentence.slice(concession.length).split(TURN)].map((clause) => clause.trim());
}
const withoutCourtesies = (text) => text
    .split(/, |; | [–—-] |，/)
    .filter((part) => !COURTESY.test(part))
    .join(', ');

;// CONCATENATED MODULE: ./node_modules/stemmer/index.js
// Standard suffix manipulations.
/** @type {Record<string, string>} */
const step2list = {
  ational: 'ate',
  tional: 'tion',
  enci: 'ence',
  anci: 'ance',
  izer: 'ize',
  bli: 'ble',
  alli: 'al',
  entli: 'ent',
  eli: 'e',
  ousli: 'ous',
  ization: 'ize',
  ation: 'ate',
  ator: 'ate',
  alism: 'al',
  iveness: 'ive',
  fulness: 'ful',
  ousness: 'ous',
  aliti: 'al',
  iviti: 'ive',
  biliti: 'ble',
  logi: 'log'
}

/** @type {Record<string, string>} */
const step3list = {
  icate: 'ic',
  ative: '',
  alize: 'al',
  iciti: 'ic',
  ical: 'ic',
  ful: '',
  ness: ''
}

// Consonant-vowel sequences.
const consonant = '[^aeiou]'
const vowel = '[aeiouy]'
const consonants = '(' + consonant + '[^aeiouy]*)'
const vowels = '(' + vowel + '[aeiou]*)'

const gt0 = new RegExp('^' + consonants + '?' + vowels + consonants)
const eq1 = new RegExp(
  '^' + consonants + '?' + vowels + consonants + vowels + '?$'
)
const gt1 = new RegExp('^' + consonants + '?(' + vowels + consonants + '){2,}')
const vowelInStem = new RegExp('^' + consonants + '?' + vowel)
const consonantLike = new RegExp('^' + consonants + vowel + '[^aeiouwxy]$')

// Exception expressions.
const sfxLl = /ll$/
const sfxE = /^(.+?)e$/
const sfxY = /^(.+?)y$/
const sfxIon = /^(.+?(s|t))(ion)$/
const sfxEdOrIng = /^(.+?)(ed|ing)$/
const sfxAtOrBlOrIz = /(at|bl|iz)$/
const sfxEED = /^(.+?)eed$/
const sfxS = /^.+?[^s]s$/
const sfxSsesOrIes = /^.+?(ss|i)es$/
const sfxMultiConsonantLike = /([^aeiouylsz])\1$/
const step2 =
  /^(.+?)(ational|tional|enci|anci|izer|bli|alli|entli|eli|ousli|ization|ation|ator|alism|iveness|fulness|ousness|aliti|iviti|biliti|logi)$/
const step3 = /^(.+?)(icate|ative|alize|iciti|ical|ful|ness)$/
const step4 =
  /^(.+?)(al|ance|ence|er|ic|able|ible|ant|ement|ment|ent|ou|ism|ate|iti|ous|ive|ize)$/

/**
 * Get the stem from a given value.
 *
 * @param {string} value
 *   Value to stem.
 * @returns {string}
 *   Stem for `value`
 */
// eslint-disable-next-line complexity
function stemmer(value) {
  let result = String(value).toLowerCase()

  // Exit early.
  if (result.length < 3) {
    return result
  }

  /** @type {boolean} */
  let firstCharacterWasLowerCaseY = false

  // Detect initial `y`, make sure it never matches.
  if (
    result.codePointAt(0) === 121 // Lowercase Y
  ) {
    firstCharacterWasLowerCaseY = true
    result = 'Y' + result.slice(1)
  }

  // Step 1a.
  if (sfxSsesOrIes.test(result)) {
    // Remove last two characters.
    result = result.slice(0, -2)
  } else if (sfxS.test(result)) {
    // Remove last character.
    result = result.slice(0, -1)
  }

  /** @type {RegExpMatchArray|null} */
  let match

  // Step 1b.
  if ((match = sfxEED.exec(result))) {
    if (gt0.test(match[1])) {
      // Remove last character.
      result = result.slice(0, -1)
    }
  } else if ((match = sfxEdOrIng.exec(result)) && vowelInStem.test(match[1])) {
    result = match[1]

    if (sfxAtOrBlOrIz.test(result)) {
      // Append `e`.
      result += 'e'
    } else if (sfxMultiConsonantLike.test(result)) {
      // Remove last character.
      result = result.slice(0, -1)
    } else if (consonantLike.test(result)) {
      // Append `e`.
      result += 'e'
    }
  }

  // Step 1c.
  if ((match = sfxY.exec(result)) && vowelInStem.test(match[1])) {
    // Remove suffixing `y` and append `i`.
    result = match[1] + 'i'
  }

  // Step 2.
  if ((match = step2.exec(result)) && gt0.test(match[1])) {
    result = match[1] + step2list[match[2]]
  }

  // Step 3.
  if ((match = step3.exec(result)) && gt0.test(match[1])) {
    result = match[1] + step3list[match[2]]
  }

  // Step 4.
  if ((match = step4.exec(result))) {
    if (gt1.test(match[1])) {
      result = match[1]
    }
  } else if ((match = sfxIon.exec(result)) && gt1.test(match[1])) {
    result = match[1]
  }

  // Step 5.
  if (
    (match = sfxE.exec(result)) &&
    (gt1.test(match[1]) ||
      (eq1.test(match[1]) && !consonantLike.test(match[1])))
  ) {
    result = match[1]
  }

  if (sfxLl.test(result) && gt1.test(result)) {
    result = result.slice(0, -1)
  }

  // Turn initial `Y` back to `y`.
  if (firstCharacterWasLowerCaseY) {
    result = 'y' + result.slice(1)
  }

  return result
}

;// CONCATENATED MODULE: ./src/judge/offline/vocabulary.ts
const words = (list) => new Set(list.trim().split(/\s+/));
/** Words that carry grammar and no facts. */
const FUNCTION_WORDS = words(`
  a an the this that these those some any each every all both either other others another such same own
  i me my we us our you your yours he him his she her it its they them their there here itself themselves yourself
  who whom whose which what when where why how whether if then than so as because since while although though
  and or but yet also too very just only even still more most much many well
  am is are was were be been being do does did done doing have has had having
  can could may might must shall should will would
  of to in on at by for from with within into onto about over under up down out off through during before after
  between among across around along per via upon until towards toward vs re s yes indeed course
  le la les un une des du de et ou est sont dans pour par sur avec que qui au aux ce cette ces il elle vous nous en ne
  der das den dem ein eine einen einer und oder ist sind im von zu mit für auf wird werden sie es
  el los las una del y o al por para con se su é os da em um uma di che è
  и в на с по 的 了 是 在 和 与 或 也 都 会 为 您 你 我们 它 这 那 吗 ที่ และ ของ ใน เป็น จะ ได้ การ ครับ ค่ะ
`);
/**
 * Words that a faithful paraphrase adds freely, in any inflection. By line: talk about the sources, verbs of
 * reporting, links between sentences, hedges and emphasis, and words too general to be a fact.
 */
const GENERAL_WORDS = words(`
  passage document context text source information answer question article ref reference according based given
  mention state say said suggest note describe discuss explain indicate highlight emphasize provide specify focus
  however additionally therefore thus furthermore moreover overall finally first firstly second secondly third next
  lastly ultimately alternatively similarly example instance summary summarize conclusion conclude follow step etc
  generally typically usually often sometimes particularly especially directly simply actually approximately likely
  possible potential appear seem important worth please sure main primary key significant certain various several
  include involve like use make made get take taken give offer try need require help ensure allow consider depend vary relate
  way method process option type kind thing factor aspect detail different able due regarding proper appropriate
  specific necessary additional difference find found
`);
const NEGATIONS = words(`
  not no never none neither nor nothing nobody nowhere without non cannot
  nicht kein keine keinen keiner nie niemals ohne pas jamais aucun aucune sans nunca não sem niet geen
  не нет никогда без नहीं لا ليس 않 不 没 无 未 沒 無 ない ません なかった ไม่
`);
/** Words that can stand for a negation in a paraphrase, but are too often something else to be read as one. */
const NEAR_NEGATIONS = words(`
  avoid avoids avoided avoiding lack lacks lacking unless except excluded excludes excluding prevent prevents
  prohibited forbidden fail fails failed refrain unable impossible ineligible invalid illegal instead rather
  rarely hardly little free less only
`);
const UNITS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`;
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';
const NUMBER_WORDS = new Map([
    ...[...words(UNITS)].map((word, index) => [word, index]),
    ...[...words(TENS)].map((word, index) => [word, 20 + 10 * index]),
]);
/** Changing one of these changes a number as surely as changing its digits. */
const PERIODS = words('minute hour day week month year');
/** Words that start a new clause, which a negation before them does not reach. */
const CLAUSE_OPENERS = words(`
  but however although though while whereas because if unless when and which aber mais pero
`);

;// CONCATENATED MODULE: ./src/judge/offline/terms.ts


const UNSPACED = String.raw `\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const HAS_UNSPACED = new RegExp(`[${UNSPACED}]`, 'u');
const UNSPACED_RUN = new RegExp(`[${UNSPACED}]{1,200}`, 'gu');
const UNSPACED_NEGATION = /(ません|なかった|ない|ไม่|不(?![同仅僅过過断斷少])|[没沒]|[无無](?![线線论論料])|未(?![来來满満]))/;
const TOKEN = /\d+(?:,\d{3}(?!\d)|\.\d+|(?<!,\d),\d{1,2}(?![\d,]))*(?:st\b|nd\b|rd\b|th\b)?|[\p{L}\p{M}]+(?:'\p{L}+)?|[,;:.!?()|—、。]/gu;
const NOT_A_NEGATION = /\b(?:not (?:only|just|limited)|or not|no matter|no(?=\.? ?#?\d)|^no(?=[,.!]))/gi;
const COMPOUND_NUMBER = /\b((?:twen|thir|for|fif|six|seven|eigh|nine)ty)[- ](one|two|three|four|five|six|seven|eight|nine)\b/gi;
/** Only before a unit: elsewhere these characters are parts of ordinary words. */
const HAN_NUMBER = /[零一二两三四五六七八九十百千]{1,8}(?=[天日年月周週个個次元円岁歳件人]|小时|時間|分钟)/g;
const NEGATING_PREFIX = /^(?:non(?=[a-z]{5})|un(?!der|i[ftqov])(?=[a-z]{3,}(?:able|ed)$|safe|like[l]y|necessary))/;
const MOST_REMEMBERED_WORDS = 100_000;
const GENERAL_KEYS = new Set([...GENERAL_WORDS].map(keyOf));
let segmenter;
const remembered = new Map();
function termsOf(text) {
    const terms = [];
    let clause = { negations: 0, nearNegations: 0 };
    let negated = false;
    let capitalExpected = true;
    const endClause = () => {
        // "Sale items are not", and languages that put the negation last.
        const last = terms.at(-1);
        if (negated && last?.clause === clause)
            last.negated = true;
        negated = false;
        clause = { negations: 0, nearNegations: 0 };
    };
    for (const written of normalise(text).match(TOKEN) ?? []) {
        const word = wordFor(written);
        if (word.opensClause)
            endClause();
        if (word.nearNegation)
            clause.nearNegations++;
        if (word.role === 'negation' || word.negatedByPrefix) {
            clause.negations++;
            negated = true;
        }
        if (word.role !== 'none' && word.role !== 'negation') {
            const isName = word.role === 'word' && !capitalExpected && written < 'a' && written.length > 1;
            terms.push({ key: word.key, written, kind: isName ? 'name' : word.role, negated, clause });
            negated = false;
        }
        capitalExpected = written.length === 1 && ':.!?|'.includes(written);
    }
    endClause();
    return terms;
}
/** The terms that make a statement specific; the general ones, if it has no others. */
function substanceOf(terms) {
    return terms.some(isSpecific) ? terms.filter(isSpecific) : terms;
}
const isSpecific = (term) => term.kind !== 'general';
const keysOf = (terms) => new Set(terms.map((term) => term.key));
function normalise(text) {
    const plain = text
        .normalize('NFKC')
        .replaceAll('’', "'")
        .replace(NOT_A_NEGATION, ' ')
        .replace(COMPOUND_NUMBER, (_, tens, units) => String(spelled(tens) + spelled(units)));
    return HAS_UNSPACED.test(plain) ? plain.replace(HAN_NUMBER, hanValue).replace(UNSPACED_RUN, withSpaces) : plain;
}
const spelled = (word) => NUMBER_WORDS.get(word.toLowerCase()) ?? 0;
function hanValue(numeral) {
    let [total, digit] = [0, 0];
    for (const character of numeral.replaceAll('两', '二')) {
        const power = '十百千'.indexOf(character) + 1;
        if (power > 0)
            [total, digit] = [total + (digit || 1) * 10 ** power, 0];
        else
            digit = 10 * digit + '零一二三四五六七八九'.indexOf(character);
    }
    return String(total + digit);
}
function withSpaces(run) {
    segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
    const words = [];
    // The segmenter's dictionary would hide a negation inside a longer word.
    for (const part of run.split(UNSPACED_NEGATION)) {
        if (NEGATIONS.has(part))
            words.push(part);
        else
            for (const { segment } of segmenter.segment(part))
                words.push(segment);
    }
    return ` ${words.join(' ')} `;
}
function wordFor(written) {
    let word = remembered.get(written);
    if (word === undefined) {
        if (remembered.size >= MOST_REMEMBERED_WORDS)
            remembered.clear();
        word = classify(written.toLowerCase());
        remembered.set(written, word);
    }
    return word;
}
function classify(lower) {
    const isPunctuation = !/[\p{L}\d]/u.test(lower);
    const base = lower.replace(/^(?:[cdjlmnst]|qu)'|'\p{L}{1,2}$/gu, '');
    const word = {
        role: 'none',
        key: '',
        opensClause: isPunctuation || CLAUSE_OPENERS.has(base),
        nearNegation: NEAR_NEGATIONS.has(base),
        negatedByPrefix: false,
    };
    if (NEGATIONS.has(lower) || lower.endsWith("n't"))
        return { ...word, role: 'negation' };
    if (/^\d/.test(lower))
        return { ...word, role: 'number', key: numberKey(lower) };
    if (NUMBER_WORDS.has(base))
        return { ...word, role: 'number', key: String(spelled(base)) };
    // Japanese writes its grammar in hiragana.
    if (isPunctuation || FUNCTION_WORDS.has(base) || /^\p{sc=Hiragana}+$/u.test(base)) {
        return word;
    }
    if (PERIODS.has(base.replace(/s$/, '')))
        return { ...word, role: 'period', key: keyOf(base) };
    const root = base.replace(NEGATING_PREFIX, '');
    const key = keyOf(root);
    return { ...word, role: GENERAL_KEYS.has(key) ? 'general' : 'word', key, negatedByPrefix: root !== base };
}
/** `1,200.50`, `1200.5` and `1200,5` are one number; a version such as `1.10` keeps its digits. */
function numberKey(written) {
    return written
        .replace(/[a-z]+$/, '')
        .replace(/,(?=\d{3}(?!\d))/g, '')
        .replace(',', '.')
        .replace(/^0+(?=\d)/, '')
        .replace(/^(\d+)\.0+$/, '$1');
}
function keyOf(word) {
    return stemmer(word.normalize('NFD').replace(/[\u0300-\u036f]/g, ''));
}

;// CONCATENATED MODULE: ./src/judge/offline/conflict.ts

/** A claim is taken from a sentence that holds this share of its words. */
const TAKEN_SHARE = 0.75;
/** How many terms on either side make up a term's surroundings. */
const REACH = 3;
/** The likeness of two terms with one direct neighbour in common. */
const SAME_SLOT = 1;
const MOST_CANDIDATES = 20;
const isQuantity = ({ kind }) => kind === 'number' || kind === 'period';
/** Finds the passage sentence that a claim was taken from, if the claim changes a number, period or negation. */
function conflictOf(claim, matches) {
    const words = new Set(substanceOf(claim).flatMap((term) => (isQuantity(term) ? [] : term.key)));
    const shared = matches.map((match) => match.keys.filter((key) => words.has(key)).length);
    const most = shared.reduce((a, b) => Math.max(a, b), 0);
    if (most === 0 || most < TAKEN_SHARE * words.size)
        return undefined;
    const origins = closest(claim, matches.filter((_, at) => shared[at] === most).slice(0, MOST_CANDIDATES));
    const isWhole = most === words.size;
    const others = matches.slice(0, MOST_CANDIDATES);
    const isChanged = (origin) => claim.some((_, at) => {
        const fit = fitOfChange(claim, at, origin.terms, isWhole);
        if (fit === undefined)
            return false;
        // A claim may join two sentences. If one has all its words, though, the other must fit better to count.
        return !others.some(({ source }) => bearsOut(source.terms, claim, at, isWhole && source !== origin ? fit + 1 / REACH : fit));
    });
    return origins.every(isChanged) ? origins[0] : undefined;
}
/** Of sentences that share equally many words with the claim, those that have them most nearly in its order. */
function closest(claim, matches) {
    const pairsOf = (terms) => terms.map(({ key }, at) => `${terms[at - 1]?.key} ${key}`);
    const pairs = pairsOf(claim);
    const scores = matches.map(({ source }) => {
        const own = new Set(pairsOf(source.terms));
        return pairs.filter((pair) => own.has(pair)).length;
    });
    const best = Math.max(...scores);
    return matches.flatMap(({ source }, at) => (scores[at] === best ? source : []));
}
/** How alike the surroundings of two terms are; nearer neighbours count for more. */
function likeness(a, i, b, j) {
    let sum = 0;
    for (let step = 1; step <= REACH; step++) {
        for (const offset of [-step, step]) {
            const [x, y] = [a[i + offset], b[j + offset]];
            if (x !== undefined && x.key === y?.key)
                sum += 1 / step;
        }
    }
    return sum;
}
/** Negations are counted by clause, since "no refunds are given" and "refunds are not given" agree. */
const negates = (a, b) => a.negated &&
    !b.negated &&
    a.clause.negations > b.clause.negations + Math.max(0, b.clause.nearNegations - a.clause.nearNegations);
const agree = (a, b) => a.key === b.key && !negates(a, b) && !negates(b, a);
function bearsOut(source, claim, at, fit) {
    const term = claim[at];
    return source.some((other, j) => term && agree(term, other) && likeness(claim, at, source, j) >= fit);
}
/** How well the claim's term fits the place of a source term that says otherwise, if there is such a place. */
function fitOfChange(claim, at, source, isWhole) {
    const term = claim[at];
    if (term === undefined)
        return undefined;
    let best;
    for (const [j, other] of source.entries()) {
        const isRival = other.key === term.key || (other.kind === term.kind && isQuantity(term));
        if (!isRival || agree(term, other))
            continue;
        const fit = likeness(claim, at, source, j);
        // "One hour (60 minutes)" gives the source's period as well.
        if (other.kind === 'period' && other.key !== term.key && claim.some(({ key }) => key === other.key))
            continue;
        const isMoved = other.key !== term.key && source.some(({ key }) => key === term.key);
        // With all of the claim's words and nothing that it could mean instead, the sentence need not share its order.
        const isPlain = isWhole && (other.key === term.key || source.filter(({ kind }) => kind === term.kind).length === 1);
        const least = isMoved ? 2 * SAME_SLOT : isPlain ? 0 : SAME_SLOT;
        // The source's term may be there unchanged, elsewhere in the claim.
        if (fit >= least && !bearsOut(claim, source, j, fit))
            best = Math.max(best ?? 0, fit);
    }
    return best;
}

;// CONCATENATED MODULE: ./src/judge/offline/coverage.ts


function indexSources(passages) {
    const index = new Map();
    for (const [place, evidence] of (0,judge_sentences/* numberPassages */.P3)(passages).entries()) {
        const source = { place, evidence, terms: termsOf(evidence.text) };
        for (const { key } of source.terms) {
            const holders = index.get(key);
            if (holders === undefined)
                index.set(key, [source]);
            else if (holders.at(-1) !== source)
                holders.push(source);
        }
    }
    return index;
}
/** The sentences that hold any of the keys: those with most first, then in the passages' order. */
function matchesFor(keys, index) {
    const matches = new Map();
    for (const key of keys) {
        for (const source of index.get(key) ?? []) {
            const match = matches.get(source);
            if (match)
                match.keys.push(key);
            else
                matches.set(source, { source, keys: [key] });
        }
    }
    return [...matches.values()].sort((a, b) => b.keys.length - a.keys.length || a.source.place - b.source.place);
}
const MOST_SOURCES = 3;
/** How many sentences apart two neighbours may stand. */
const NEIGHBOURHOOD = 2;
/** One shared word in a distant sentence is a coincidence. */
const LEAST_DISTANT_GAIN = 2;
/** Picks the few sentences that together hold most of the wanted keys. Each adds at least one. */
function coverOf(matches, wanted) {
    const sources = [];
    const covered = new Set();
    while (sources.length < MOST_SOURCES) {
        let best;
        let most = 0;
        for (const match of matches) {
            if (match.keys.length <= most)
                break;
            let gain = 0;
            for (const key of match.keys)
                if (wanted.has(key) && !covered.has(key))
                    gain++;
            if (gain <= most)
                continue;
            if (gain >= LEAST_DISTANT_GAIN ||
                sources.length === 0 ||
                sources.some((source) => areNeighbours(source, match.source))) {
                [best, most] = [match, gain];
            }
        }
        if (best === undefined)
            break;
        sources.push(best.source);
        for (const key of best.keys)
            covered.add(key);
    }
    return { sources: sources.sort((a, b) => a.place - b.place), covered };
}
const areNeighbours = (a, b) => a.evidence.passage_number === b.evidence.passage_number && Math.abs(a.place - b.place) <= NEIGHBOURHOOD;

;// CONCATENATED MODULE: ./src/judge/offline/gaps.ts


// Tuned together on labelled answers: docs/offline-judge.md shows how little their exact values matter.
const WEIGHT_FOUND_ELSEWHERE = 0.5;
const WEIGHT_OF_NAME = 3;
const WIDE_SHARE = 0.5;
const PARAPHRASE_SHARE = 0.25;
const ANSWER_ALLOWANCE = 4;
function gapOf(terms, matches, asked, index) {
    const substance = [...new Map(substanceOf(terms).map((term) => [term.key, term])).values()];
    const { sources, covered } = coverOf(matches, keysOf(substance));
    // An answer may restate the query to frame what it found, but a mere echo of the query has found nothing.
    const addsToQuery = substance.some(({ key }) => covered.has(key) && !asked.has(key));
    const missing = substance.filter(({ key }) => !covered.has(key) && !(addsToQuery && asked.has(key)));
    const weigh = ({ key, kind }) => index.has(key) ? WEIGHT_FOUND_ELSEWHERE : kind === 'name' ? WEIGHT_OF_NAME : 1;
    const weight = missing.reduce((sum, term) => sum + weigh(term), 0);
    // Spelled-out numbers are left to their weight: "one of the two" is seldom a figure.
    const addsFigure = missing.some(({ written }) => /^\d/.test(written));
    return {
        sources,
        missing,
        isWide: sources.length === 0 || addsFigure || weight > WIDE_SHARE * substance.length,
        excess: Math.max(0, weight - PARAPHRASE_SHARE * substance.length),
    };
}
/**
 * The gaps that are more than rewording. One loose sentence is usually a paraphrase, while many are usually added
 * material, so the answer has one allowance, and the closest sentences use it first.
 */
function beyondParaphrase(gaps) {
    const beyond = new Set();
    let spent = 0;
    for (const gap of gaps.toSorted((a, b) => a.excess - b.excess)) {
        if (!gap.isWide)
            spent += gap.excess;
        if (gap.isWide || spent > ANSWER_ALLOWANCE)
            beyond.add(gap);
    }
    return beyond;
}

;// CONCATENATED MODULE: ./src/judge/offline/bare.ts




const YES = /^(?:yes|yeah|true|correct|oui|ja|s[ií]|sim|да|是的?|はい|ใช่)[.!。]?$/i;
const NO = /^(?:no|nope|false|incorrect|non|nein|não|нет|不是?|否|いいえ|ไม่(?:ใช่)?)[.!。]?$/i;
const UNSUPPORTED = { verdict: 'unsupported', sources: [] };
/** "Yes" claims what the query asks, and "No" its opposite. */
function checkYesOrNo(isYes, query, index) {
    const matches = matchesFor(keysOf(query), index);
    const conflict = conflictOf(query, matches);
    if (conflict)
        return { verdict: isYes ? 'contradicted' : 'supported', sources: [conflict] };
    const { sources, missing, isWide } = gapOf(query, matches, new Set(), index);
    if (isWide)
        return UNSUPPORTED;
    // "Can I return a sale item?" need not share enough with "Sale items cannot be refunded" to conflict with it.
    const isDenied = sources.some(({ terms }) => terms.some((term) => term.negated));
    if (isYes)
        return isDenied && missing.length > 0 ? UNSUPPORTED : { verdict: 'supported', sources };
    if (missing.length === 0 && sources.length === 1 && !isDenied)
        return { verdict: 'contradicted', sources };
    return isDenied && missing.length > 0 ? { verdict: 'supported', sources } : UNSUPPORTED;
}
/** "35" or "Paris" must stand where the passages speak of what the query asks, not just anywhere in them. */
function checkBare(terms, query, index) {
    const keys = keysOf(substanceOf(terms));
    const asked = keysOf(substanceOf(query));
    const relevance = (source) => [...keysOf(source.terms)].filter((key) => asked.has(key)).length;
    const [holder] = matchesFor(keys, index)
        .filter((match) => match.keys.length === keys.size)
        .map(({ source }) => ({ source, relevance: relevance(source) }))
        .sort((a, b) => b.relevance - a.relevance);
    const topical = matchesFor(asked, index);
    const [best] = topical;
    const figures = terms.filter((term) => term.kind === 'number');
    const answersQuery = best && best.keys.length > asked.size / 2 && best.keys.length > 2 * (holder?.relevance ?? 0);
    if (answersQuery && figures.length > 0) {
        const stated = best.source.terms.filter((term) => term.kind === 'number' && !asked.has(term.key));
        if (stated.length > 0 && !stated.some((term) => keys.has(term.key))) {
            return { verdict: 'contradicted', sources: [best.source] };
        }
    }
    if (holder === undefined)
        return UNSUPPORTED;
    if (conflictOf(terms, [{ source: holder.source, keys: [...keys] }])) {
        return { verdict: 'contradicted', sources: [holder.source] };
    }
    const isOnTopic = best === undefined || topical.some(({ source }) => areNeighbours(source, holder.source));
    return isOnTopic ? { verdict: 'supported', sources: [holder.source] } : UNSUPPORTED;
}

;// CONCATENATED MODULE: ./src/judge/offline/judge.ts








/** Changes whenever the rules do: scores from different rubrics are never compared. */
const OFFLINE_RUBRIC = 'offline-1';
const MOST_BARE_WORDS = 2;
/** Judges by comparing words, with no model. docs/offline-judge.md has the rules and what they miss. */
function judgeOffline({ query, answer, passages }) {
    const statements = statementsIn(answer);
    const [first] = statements;
    if (first === undefined)
        return { claims: [], reasoning: 'The answer makes no factual claim.' };
    const index = indexSources(passages);
    const asked = termsOf(query);
    const bare = statements.length === 1 ? checkAlone(first, asked, index) : undefined;
    const { claims, missing } = bare
        ? { claims: [claimOf(first, bare)], missing: [] }
        : checkAll(statements, asked, index);
    return { claims, reasoning: explain(claims, missing, passages.length) };
}
function statementsIn(answer) {
    const { assertions, declines } = assertionsIn(answer);
    const all = assertions.map((assertion) => ({ ...assertion, terms: termsOf(assertion.checked) }));
    const specific = all.filter(({ checked, terms }) => terms.some(isSpecific) && !isYesOrNo(checked));
    if (specific.length > 0)
        return specific;
    // "Yes." and "First." only link sentences where there are others; alone, they are the answer.
    return all.filter(({ checked }) => isYesOrNo(checked) || !(declines || checked.endsWith(':'))).slice(0, 1);
}
const isYesOrNo = (text) => YES.test(text) || NO.test(text);
/** Nothing, unless the statement is too short to mean anything without the query. */
function checkAlone({ checked, terms }, asked, index) {
    if (isYesOrNo(checked))
        return checkYesOrNo(YES.test(checked), asked, index);
    if (terms.length === 0 && /^(?:yes|no)\b/i.test(checked))
        return checkYesOrNo(/^y/i.test(checked), asked, index);
    const isBare = terms.length <= MOST_BARE_WORDS && checked.split(' ').length <= MOST_BARE_WORDS;
    return isBare ? checkBare(terms, asked, index) : undefined;
}
function checkAll(statements, query, index) {
    const asked = keysOf(query);
    const checks = statements.map((statement) => {
        const matches = matchesFor(keysOf(statement.terms), index);
        const conflict = conflictOf(statement.terms, matches);
        return { statement, conflict, gap: gapOf(statement.terms, matches, asked, index) };
    });
    const added = beyondParaphrase(checks.flatMap(({ conflict, gap }) => (conflict ? [] : gap)));
    const claims = checks.map(({ statement, conflict, gap }) => {
        if (conflict)
            return claimOf(statement, { verdict: 'contradicted', sources: [conflict] });
        if (added.has(gap))
            return claimOf(statement, { verdict: 'unsupported', sources: [] });
        return claimOf(statement, { verdict: 'supported', sources: gap.sources });
    });
    const missing = checks.flatMap(({ gap }) => (added.has(gap) ? gap.missing : []));
    return { claims, missing: missing.filter(({ key }) => !index.has(key)) };
}
function claimOf({ sentence, start, end, claim }, { verdict, sources }) {
    return { sentence, start, end, claim, verdict, evidence: sources.map(({ evidence }) => ({ ...evidence })) };
}
function explain(claims, missing, passages) {
    if (passages === 0)
        return 'There are no passages, so nothing supports the answer.';
    const contradicted = claims.filter(({ verdict }) => verdict === 'contradicted').length;
    const covered = `The passages cover ${claims.filter(judgement/* isSupported */.T).length} of ${(0,wording/* count */.U9)(claims.length, 'claim')}`;
    const words = [...new Set(missing.map(({ written }) => `"${written}"`))];
    const tally = contradicted > 0 ? `${covered} and contradict ${contradicted}.` : `${covered}.`;
    return words.length > 0 ? `${tally} They never mention ${(0,wording/* listSome */.XT)(words)}.` : tally;
}


/***/ })

};
