import { withoutJsonQuotes, withoutReasoning } from '../../input/answer.js';
import { withWords } from '../../input/evidence.js';
import { InputFault } from '../../input/fault.js';
import type { FileLog } from '../../input/file-log.js';
import { checkSize } from '../../input/limits.js';
import { isPlaceholder, type Mapping } from '../../input/value.js';
import { type Case, FIELD_NAMES, type Label, RECORDED, type Turn, writtenCaseSchema } from '../../model/case.js';
import { excerpt } from '../../text/wording.js';
import type { Columns } from './columns.js';
import { TurnRow } from './conversations.js';
import { EvidenceReader } from './evidence.js';
import { recordedFailure } from './failures.js';
import { FieldReader } from './field-reader.js';
import * as value from './field-values.js';
import { readHistory } from './history.js';
import { checkNoCellError, type PassageRules, referencedPath } from './passages.js';
import type { Picked } from './picked.js';
import { filled, loadedVars } from './promptfoo.js';
import { Transcript } from './transcript.js';

/** A case whose id, if it was written without one, is yet to be derived. */
export interface CaseDraft extends Omit<Case, 'id'> {
  id: string | undefined;
  /** What an id is derived from: the query and passages as written, and in a list of messages a hash of the questions before. */
  basis?: Pick<Case, 'query' | 'passages'> & { thread?: string };
}

/** A case has an optional field only when its file gives one. */
function give(draft: CaseDraft, field: string, given: unknown): void {
  const isEmpty = given === undefined || given === '' || (Array.isArray(given) && given.length === 0);
  if (!isEmpty) Object.assign(draft, { [field]: given });
}

/** An earlier turn without its reasoning, and with its evidence in words. */
const readableTurn = (turn: Turn): Turn => ({
  ...turn,
  content: turn.role === 'assistant' ? withoutReasoning(turn.content) : turn.content,
  ...(turn.passages && { passages: turn.passages.map(withWords) }),
});

/** A case as turns. One that has no recorded answer goes on from its reference, as Bedrock's own evaluation does. */
function turnsOf({ query, answers, reference, passages }: CaseDraft): Turn[] {
  const content = (answers.size === 1 ? [...answers.values()][0] : undefined) ?? reference;
  const evidence = passages?.length ? { passages } : {};
  if (!content) return [{ role: 'user', content: query, ...evidence }];
  return [
    { role: 'user', content: query },
    { role: 'assistant', content, ...evidence },
  ];
}

/** Turns the rows of one file into cases. */
export class CaseReader {
  readonly fields: FieldReader;
  /** The cases whose error may turn out, from the whole file, to be a column about something else. */
  readonly doubtfulFailures = new Set<CaseDraft>();
  readonly #evidence: EvidenceReader;
  readonly #columns: Columns;
  readonly #rules: PassageRules;
  readonly #log: FileLog;
  /** The last case read, and the turns before it. */
  #latest: { row: Mapping; draft: CaseDraft; transcript: Transcript } | undefined;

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
    const { history, transcript = new Transcript() } = attempt(() => this.#history(row, query ?? '', answers)) ?? {};
    const thread = isSplit ? transcript.thread : undefined;
    const written = {
      id: fields.strict(row, 'id', value.asId),
      query: withoutJsonQuotes(query ?? ''),
      answers,
      answerable: this.#answerable(row),
      expected_passages: fields.strict(row, 'expected_passages', value.asNames) ?? [],
      tags: this.#tags(row),
    };
    const failure = recordedFailure(row, { ...written, passages }, this.#columns, fields);
    const optional = {
      history,
      vars: this.#vars(row),
      expected_facts: fields.orWarning(row, 'expected_facts', value.asFacts),
      reference: fields.orWarning(row, 'reference', value.asReference),
      error: failure?.why,
      rules: fields.orWarning(row, 'rules', value.asRules, value.namesARule),
      critical: fields.orWarning(row, 'critical', value.asBoolean),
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
    if (failure?.isSure === false) this.doubtfulFailures.add(draft);
    attempt(() => checkSize(draft));
    this.#latest = { row, draft, transcript };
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

  #history(row: Mapping, query: string, answers: Map<string, string>): { history?: Turn[]; transcript?: Transcript } {
    const turn = row instanceof TurnRow ? row : undefined;
    const latest = this.#latest;
    const goingOn = (transcript: Transcript) => ({ history: [...transcript.turns], transcript });
    const whole = (turns: Turn[]) => goingOn(new Transcript().add(turns));
    if (turn?.previous && turn.previous === latest?.row) return goingOn(latest.transcript.add(turnsOf(latest.draft)));

    const read = (picked: Picked) => readHistory(picked, query, answers.get(RECORDED), this.#rules);
    const written = this.fields.orWarning(row, 'history', read);
    if (written) return whole(written.map(readableTurn));
    const earlier = this.#columns.mapped.has('history') ? undefined : turn?.exchange?.history;
    // A system prompt beside a lone question does not make it a conversation.
    if (!earlier || (turn?.isWhole && earlier.every(({ role }) => role === 'system'))) return {};
    const loaded = (each: Turn) =>
      readableTurn(each.passages ? { ...each, passages: this.#evidence.ofMessages(each.passages) } : each);
    const isSameConversation = turn?.whole && latest?.row instanceof TurnRow && latest.row.whole === turn.whole;
    if (!isSameConversation) return whole(earlier.map(loaded));
    return goingOn(latest.transcript.add(earlier.slice(latest.transcript.turns.length).map(loaded)));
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
      answers.set(name, withoutReasoning(withoutJsonQuotes(text)));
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
