import { withoutReasoning } from '../../input/answer.js';
import { withWords } from '../../input/evidence.js';
import { InputFault } from '../../input/fault.js';
import type { FileLog } from '../../input/file-log.js';
import { checkSize } from '../../input/limits.js';
import { isPlaceholder, type Mapping } from '../../input/value.js';
import { type Case, FIELD_NAMES, type Label, RECORDED, type Turn, writtenCaseSchema } from '../../model/case.js';
import { excerpt } from '../../text/wording.js';
import type { Columns, Picked } from './columns.js';
import { TurnRow } from './conversations.js';
import { EvidenceReader } from './evidence.js';
import { recordedFailure } from './failures.js';
import { FieldReader } from './field-reader.js';
import * as value from './field-values.js';
import { readHistory } from './history.js';
import { checkNoCellError, type PassageRules, referencedPath } from './passages.js';
import { filled, loadedVars } from './promptfoo.js';

/** A case whose id, if it was written without one, is yet to be derived. */
export interface CaseDraft extends Omit<Case, 'id'> {
  id: string | undefined;
  /** What an id is derived from: the query and passages as written, and in a list of messages the questions before. */
  basis?: Pick<Case, 'query' | 'passages'> & { thread?: string };
}

/** A case has an optional field only when its file gives one. */
function give(draft: CaseDraft, field: string, given: unknown): void {
  const isEmpty = given === undefined || given === '' || (Array.isArray(given) && given.length === 0);
  if (!isEmpty) Object.assign(draft, { [field]: given });
}

/** Each turn of a conversation is in the history of all the later ones, and is prepared once. */
const READABLE_TURNS = new WeakMap<Turn, Turn>();

/** An earlier turn without its reasoning, and with its evidence in words. */
function withReadableTurn(turn: Turn): Turn {
  const readable = READABLE_TURNS.get(turn) ?? {
    ...turn,
    content: turn.role === 'assistant' ? withoutReasoning(turn.content) : turn.content,
    ...(turn.passages && { passages: turn.passages.map(withWords) }),
  };
  READABLE_TURNS.set(turn, readable).set(readable, readable);
  return readable;
}

/** A turn that has no recorded answer goes on from its reference, as Bedrock's own evaluation does. */
function historyAfter({ history = [], query, answers, reference, passages }: CaseDraft): Turn[] {
  const content = (answers.size === 1 ? [...answers.values()][0] : undefined) ?? reference;
  const evidence = passages?.length ? { passages } : {};
  if (!content) return [...history, { role: 'user', content: query, ...evidence }];
  return [...history, { role: 'user', content: query }, { role: 'assistant', content, ...evidence }];
}

/** Turns the rows of one file into cases. */
export class CaseReader {
  readonly fields: FieldReader;
  readonly #evidence: EvidenceReader;
  readonly #columns: Columns;
  readonly #rules: PassageRules;
  readonly #log: FileLog;
  /** Turns with the files that their passages name. */
  readonly #loadedTurns = new WeakMap<Turn, Turn>();
  #latest: { row: Mapping; draft: CaseDraft } | undefined;

  constructor(columns: Columns, rules: PassageRules, log: FileLog) {
    this.fields = new FieldReader(columns, log);
    this.#evidence = new EvidenceReader(columns, rules, log);
    this.#columns = columns;
    this.#rules = rules;
    this.#log = log;
  }

  /** Each faulty field is a problem of its own. Without a sound query there is no case. */
  read(row: Mapping, pickedQuery: Picked): CaseDraft | undefined {
    const { fields } = this;
    const attempt = <T>(read: () => T) => this.#log.attempt(row.line, read);
    const fill = (text: string) => (this.#rules.hasTemplates ? filled(text, row, this.#rules, this.#log) : text);
    const exchange = row instanceof TurnRow ? row.exchange : undefined;

    const asked = attempt(() => this.#query(pickedQuery));
    const query = asked && attempt(() => fill(asked));
    const waive = fields.strict(row, 'waive', value.asWaiver);
    const label = this.#label(row);
    const answers = this.#answers(row, exchange?.answer);
    const evidence = attempt(() => this.#evidence.read(row, [...answers.values()].some(Boolean)));
    const passages = this.#rules.hasTemplates
      ? attempt(() => evidence?.passages?.map((each) => ({ ...each, text: fill(each.text) })))
      : evidence?.passages;
    const isSplit = row instanceof TurnRow && exchange !== undefined && !row.isWhole;
    const history = attempt(() => this.#history(row, query ?? '', answers.get(RECORDED)));
    const thread = isSplit ? history?.flatMap(({ role, content }) => (role === 'user' ? content : [])).join('\n') : '';
    const written = {
      id: fields.strict(row, 'id', value.asText)?.trim(),
      query: query ?? '',
      answers,
      answerable: this.#answerable(row),
      expected_passages: fields.strict(row, 'expected_passages', value.asNames) ?? [],
      tags: this.#tags(row),
    };
    const optional = {
      history: history?.map(withReadableTurn),
      vars: this.#vars(row),
      expected_facts: fields.orWarning(row, 'expected_facts', value.asFacts),
      reference: fields.orWarning(row, 'reference', value.asReference),
      error: recordedFailure(row, { ...written, passages }, this.#columns, fields),
      waive,
      label,
      origin: fields.strict(row, 'origin', value.asOrigin),
    } satisfies Partial<CaseDraft>;
    const draft: CaseDraft = {
      ...written,
      file: this.#log.file,
      line: row.line,
      columns: this.#columns.namesIn((row instanceof TurnRow && row.whole) || row),
      basis: { query: asked ?? '', passages: isSplit ? passages : evidence?.written, thread },
    };
    if (passages) draft.passages = passages.map(withWords);
    for (const [name, given] of Object.entries(optional)) give(draft, name, given);
    // A field that is only declared in the model is read by its schema.
    for (const name of FIELD_NAMES) {
      if (name in written || name in optional || name === 'passages' || name === 'answer') continue;
      give(draft, name, fields.strict(row, name, value.asDeclared(writtenCaseSchema.shape[name])));
    }
    attempt(() => checkSize(draft));
    this.#latest = { row, draft };
    return query === undefined ? undefined : draft;
  }

  #query(picked: Picked): string {
    const text = value.asText(picked);
    const path = this.#columns.shape.loadsVariables ? referencedPath(text) : undefined;
    const query = path === undefined ? text : (this.#rules.readFile?.(path) ?? text);
    if (query.trim() === '') throw new InputFault(`no query: "${picked.path}" is empty. Fill it in.`);
    checkNoCellError(picked);
    return query;
  }

  #history(row: Mapping, query: string, answer: string | undefined): Turn[] | undefined {
    const turn = row instanceof TurnRow ? row : undefined;
    if (turn?.previous && turn.previous === this.#latest?.row) return historyAfter(this.#latest.draft);
    const written = this.fields.orWarning(row, 'history', (picked) => readHistory(picked, query, answer, this.#rules));
    if (written || this.#columns.mapped.has('history')) return written;
    const earlier = turn?.exchange?.history;
    // A system prompt beside a lone question does not make it a conversation.
    if (turn?.isWhole && earlier?.every(({ role }) => role === 'system')) return undefined;
    return earlier?.map((each) => {
      const loaded = this.#loadedTurns.get(each) ?? { ...each, passages: this.#evidence.ofMessages(each.passages) };
      this.#loadedTurns.set(each, loaded);
      return each.passages ? loaded : each;
    });
  }

  #answerable(row: Mapping): boolean {
    const outcome = this.fields.outcome(row, 'answerable');
    return (outcome ? outcome.holds : this.fields.strict(row, 'answerable', value.asBoolean)) ?? true;
  }

  #label(row: Mapping): Label | undefined {
    const outcome = this.fields.outcome(row, 'label');
    if (outcome === undefined) return this.fields.ifSound(row, 'label', value.asLabel);
    if (!outcome.isFilled) return undefined;
    return outcome.holds ? 'faithful' : 'unfaithful';
  }

  #answers(row: Mapping, inMessages: string | undefined): Map<string, string> {
    const single = this.fields.strict(row, 'answer', value.asText) ?? inMessages;
    const entries: [string, string][] = single === undefined ? [] : [[RECORDED, single]];
    for (const entry of this.fields.ifSound(row, 'answers', value.asAnswers) ?? []) entries.push(entry);
    for (const entry of this.#columns.under(row, 'answers')) entries.push(entry);
    const answers = new Map<string, string>();
    for (const [name, text] of entries) {
      if (name === '') this.#log.problem('an answer has no variant name. Give it one.', row.line);
      if (answers.has(name)) {
        this.#log.problem(`two answers are for the variant "${excerpt(name, 40)}". Rename or remove one.`, row.line);
      }
      answers.set(name, withoutReasoning(text));
    }
    return answers;
  }

  /** promptfoo keeps the query and the passages among its `vars`. Only the others are the case's. */
  #vars(row: Mapping): Record<string, string> | undefined {
    const entries = this.fields.orWarning(row, 'vars', value.asVars) ?? [];
    for (const entry of this.#columns.under(row, 'vars')) if (!isPlaceholder(entry[1])) entries.push(entry);
    const own = entries.filter(([name]) => !this.#columns.isRead(`vars.${name}`));
    const vars = this.#rules.hasTemplates ? loadedVars(own, this.#rules) : own;
    return vars.length > 0 ? Object.fromEntries(vars) : undefined;
  }

  #tags(row: Mapping): string[] {
    const tags = this.fields.ifSound(row, 'tags', value.asNames) ?? [];
    for (const path of this.#columns.tagColumns) {
      const tag = this.#columns.read(row, path);
      if (typeof tag === 'string' && !isPlaceholder(tag)) tags.push(tag.trim());
    }
    return tags.length > 1 ? [...new Set(tags)] : tags;
  }
}
