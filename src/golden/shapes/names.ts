// What people's own names for columns and lists suggest. A guess from them is never acted on without a message.

/** `isOutOfScope`, `is_out_of_scope` and `Is out-of-scope` all become `is out of scope`. */
export const wordsOf = (name: string): string =>
  name
    .replace(/(?<=[a-z])(?=[A-Z])|(?<=[a-z]{3})(?=\d)/g, ' ')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

const anyOf = (words: string, after = ''): RegExp =>
  new RegExp(`(^| )(${words.trim().replace(/\s+/g, '|')})s?(?= |$)${after}`);
const says = (pattern: RegExp) => (name: string) => pattern.test(wordsOf(name));

const ANSWER_WORDS = `answer ans response resp reply replies output prediction predicted pred completion generation
  generated generatedanswer hypothesis antwort réponse reponse respuesta resposta risposta antwoord svar odpowiedź
  ответ 回答 答案 답변`;

/** `model_answer`, and with what tells one run from another: `answer_v2`, `answer_with_context`. */
export const endsInAnswer = says(anyOf(ANSWER_WORDS, '( text| v?\\d+| (with|without|no|from|using) .+)?$'));
export const isReference = says(
  anyOf('reference ref expected expectation gold golden truth gt ideal target correct acceptable solution'),
);

/** Text about a case or its grading, or that went into it, which is neither an answer nor evidence. */
export const isRemark = says(
  anyOf(`note comment description desc reason reasoning rationale why explanation feedback remark todo purpose intent goal
    title name topic category heading scenario persona criteria criterion rubric requirement prompt system instruction
    question query paraphrase hint guidance guideline behaviou?r fact keyword assert assertion grading metric score
    statement verdict log tag label var option config origin`),
);

export const holdsFailures = says(anyOf('err error exception failure', '( (msg|message|type|reason|text|details?))?$'));

export const meansRefusal = says(
  anyOf(`out.?of.?(scope|corpus|domain|kb|context|knowledge|docs) oos ood off.?topic un.?answerable not.answerable
    no.?answer impossible refus(e|ed|al) reject abstain abstention decline negative idk null.query
    not.(found|covered) not.in.(corpus|docs|kb|context|scope) insufficient.(evidence|context|information)`),
);
/** What a run did, as in `refused` or `actual_abstain`. Taken for the mark, it would make every refusal a right one. */
export const isOutcome = (name: string): boolean =>
  says(
    anyOf('refused declined actual did was got predicted pred detected observed correct success false ok pass(ed)?'),
  )(name) && !says(anyOf('should must expect(ed)?'))(name);
export const meansAnswerable = says(
  anyOf(`answerable in.?(scope|corpus|domain|kb|docs|context|document) (has|should|can|expects?).answer
    answer.(exists|available)`),
);

const PUT_ASIDE = `retired disabled archived? skip(ped)? ignored? deprecated obsolete removed deleted inactive excluded?
  unused draft backlog todo wip parked quarantined?`;
/** These are topics and versions too, and put a list aside only as in `old_cases`. */
const PERHAPS_ASIDE = 'pending old legacy future flaky';
const CASE_WORDS = 'case test query queries question example golden';

export const namesCases = says(anyOf(CASE_WORDS, '$'));

/** `retired`, `disabled_tests` and a results file's copy of its `config`, but not a topic such as `pending_orders`. */
export const isPutAside = (path: string): boolean =>
  /(^|\.)config\./.test(path) ||
  path.split('.').some((key) => {
    const words = wordsOf(key).replace(new RegExp(anyOf(`${CASE_WORDS} v?\\d+`), 'g'), '');
    return anyOf(`${PUT_ASIDE} ${words === wordsOf(key) ? '' : PERHAPS_ASIDE}`).exec(words)?.[0] === words;
  });
