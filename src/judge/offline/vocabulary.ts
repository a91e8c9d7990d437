const words = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** Words that carry grammar and no facts. */
export const FUNCTION_WORDS = words(`
  a an the this that these those some any each every everybody everyone all both either other others another such same own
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
export const GENERAL_WORDS = words(`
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

export const NEGATIONS = words(`
  not no never unable none neither nor nothing nobody nowhere without non cannot
  nicht kein keine keinen keiner nie niemals ohne pas jamais aucun aucune sans nunca não sem niet geen
  не нет никогда без नहीं لا ليس 않 不 没 无 未 沒 無 ない ません なかった ไม่
`);

/** Words that can stand for a negation in a paraphrase, but are too often something else to be read as one. */
export const NEAR_NEGATIONS = words(`
  avoid avoids avoided avoiding lack lacks lacking unless except excluded excludes excluding prevent prevents
  prohibited forbidden fail fails failed refrain instead rather
  rarely seldom hardly difficult difficulty little free less only
`);

const ONES = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`;
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';

export const NUMBER_WORDS: ReadonlyMap<string, number> = new Map([
  ...[...words(ONES)].map((word, index) => [word, index] as const),
  ...[...words(TENS)].map((word, index) => [word, 20 + 10 * index] as const),
]);

export const ORDINALS = [
  ...words(`first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
    fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`),
];

export const SCALES: ReadonlyMap<string, number> = new Map(
  Object.entries({ dozen: 12, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12 }),
);

export const MONTHS = [
  ...words('january february march april may june july august september october november december'),
];

/** Quantities with no exact value, which are compared only with each other. */
export const AMOUNTS = words('dozens hundreds thousands millions billions halved doubled tripled quadrupled');

/** Maps each spelling, and its plural, to the first of its group. */
const spellings = (groups: string): ReadonlyMap<string, string> =>
  new Map(
    [...words(groups)].flatMap((group) => {
      const [name = '', ...others] = group.split('/');
      return [name, ...others].flatMap((word) => [[word, name] as const, [`${word}s`, name] as const]);
    }),
  );

const PERIOD_SPELLINGS = 'minute hour/hourly day/daily week/weekly month/monthly year/yearly/annual/annually';

/** Changing one of these changes a number as surely as changing its digits. */
export const PERIODS = spellings(PERIOD_SPELLINGS);

/** Read as units only right after a number. */
export const UNITS = spellings(`
  percent/% dollar/$/usd euro/€/eur pound/£/gbp/lb yen/¥/yuan cent millisecond/ms second/sec minute/min hour/hr day week
  month year time mcg/microgram mg/milligram gram/g kg/kilogram/kilo ounce/oz ml/milliliter/millilitre liter/litre gallon
  teaspoon/tsp tablespoon/tbsp cup mm/millimeter/millimetre cm/centimeter/centimetre meter/metre km/kilometer/kilometre
  inch/inches foot/feet/ft mile kb/kilobyte mb/megabyte gb/gigabyte tb/terabyte celsius/c fahrenheit/f
`);

/** A negation reaches past these, and past adverbs in -ly, to the word that it is about. */
export const PASS_NEGATION = words('always ever often able allowed permitted possible');

/** Words that start a new clause, which a negation before them does not reach. */
export const CLAUSE_OPENERS = words(`
  but however although though while whereas because if unless when and which aber mais pero
`);

/** Words that shape a question, and that its answer need not repeat. */
export const QUESTION_WORDS = words('long old far big large tall high soon name called year date time tell know one');

/** What a record can say has become of a thing. An answer that uses one of these needs a field that says so. */
export const STATES = words(`
  shipped dispatched delivered transit arrived cancelled canceled pending processing processed refunded returned delayed
  lost backordered hold paid unpaid overdue failed succeeded successful approved rejected declined denied confirmed
  completed complete active inactive suspended expired closed resolved blocked locked ready
`);

/** Words that an answer adds to make a sentence of a record's fields. */
export const RECORD_FRAMING = words(`
  currently current now already status show list marked record system check checked look looks good great news
  expected estimated scheduled due arrive arrival handled carried sent placed contain come cost costs total priced
  number id written wrote titled called named located degrees
`);
