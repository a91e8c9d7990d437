// What people's own names for columns and lists suggest. These lead to advice, and never decide what is judged.

/** `isOutOfScope`, `is_out_of_scope` and `Is out-of-scope` all become `is out of scope`. */
export const wordsOf = (name: string): string =>
  name
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

const anyOf = (words: string, after = ''): RegExp =>
  new RegExp(`(^| )(${words.trim().replace(/\s+/g, '|')})s?(?= |$)${after}`);
const says = (pattern: RegExp) => (name: string) => pattern.test(wordsOf(name));

const ANSWER_WORDS = `answer ans response resp reply replies output prediction pred completion generation generated
  generatedanswer antwort réponse reponse respuesta resposta risposta antwoord svar odpowiedź ответ 回答 答案 답변`;

export const endsInAnswer = says(anyOf(ANSWER_WORDS, '( text)?$'));
export const mentionsAnswer = says(
  anyOf(`${ANSWER_WORDS} result actual model llm bot rag ai assistant gpt\\w* claude`),
);
export const isReference = says(
  anyOf('reference ref expected expectation gold golden truth gt ideal target correct acceptable'),
);

/** Text about a case, or that went into it, which is no answer however much it reads like one. */
export const isAside = says(
  anyOf(`note comment description desc reason reasoning rationale why explanation feedback remark todo purpose intent goal
    title name topic category type kind section heading source scenario persona criteria criterion rubric requirement
    prompt system instruction question query paraphrase evidence quote context document doc passage chunk excerpt snippet
    fact keyword must contain include tag label metadata meta origin assert var history test option author reviewer owner`),
);

export const holdsPassages = (name: string): boolean =>
  says(anyOf('passage context chunk document doc evidence snippet source retrieved'))(name) &&
  !says(anyOf('id score count num rank url file name title precision recall relevance relevancy expected'))(name);

export const meansRefusal = says(
  anyOf(`out.?of.?(scope|corpus|domain|kb|context|knowledge|docs) oos ood off.?topic un.?answerable not.answerable
    no.?answer impossible refus(e|al) abstain abstention decline negative not.in.(corpus|docs|kb|context|scope) idk`),
);
export const meansAnswerable = says(
  anyOf('answerable in.?(scope|corpus|domain|kb|docs) (has|should|can|expects?).answer answer.(exists|available)'),
);

/** Cases that are kept in the file but put aside, and a results file's copy of its settings. */
export const isPutAside = says(
  anyOf(`retired disabled archived? skip(ped)? ignored? deprecated obsolete removed deleted inactive excluded? unused
    draft backlog todo wip parked pending config`),
);
export const namesCases = says(anyOf('case test query queries question example golden', '$'));
