import { type Case, type FieldName, type Label, type Passage, RECORDED, type Turn } from '../../model/case.js';
import { excerpt } from '../../text/wording.js';
import { Fault, type FileLog } from '../file-log.js';
import { isPlaceholder, type Mapping } from '../formats/value.js';
import { checkSize } from '../limits.js';
import type { Columns, Picked } from './columns.js';
import * as value from './field-values.js';
import { hasRoles, readHistory } from './history.js';
import { type PassageRules, readPassages, referencedPath } from './passages.js';
import { type Role, TAG_COLUMNS } from './tools.js';

/** A case whose id, if it was written without one, is yet to be derived. */
export type Draft = Omit<Case, 'id'> & { id: string | undefined };

/** A table has no nesting, so it spells `answers: {old: ...}` as a column `answers.old`. */
const ANSWER_COLUMN = /^answers\s*\.(.+)$/i;
const VAR_COLUMN = /^vars\s*\.(.+)$/i;

/** A case has an optional field only when its file gives one. */
function filledIn<T extends object>(fields: T): Partial<T> {
  const isFilled = (item: unknown) => item !== undefined && Object.keys(item ?? {}).length > 0;
  return Object.fromEntries(Object.entries(fields).filter(([, item]) => isFilled(item))) as Partial<T>;
}

export class CaseReader {
  /** Columns that have a field's name but, in this tool's file, another meaning. */
  readonly ignored = new Set<string>();
  readonly #columns: Columns;
  readonly #rules: PassageRules;
  readonly #log: FileLog;

  constructor(columns: Columns, rules: PassageRules, log: FileLog) {
    this.#columns = columns;
    this.#rules = rules;
    this.#log = log;
  }

  /** Each faulty field is a problem of its own. Without a sound query there is no case. */
  read(row: Mapping, pickedQuery: Picked): Draft | undefined {
    const query = this.#log.attempt(row.line, () => this.#query(pickedQuery));
    const waive = this.#field(row, 'waive', value.asWaiver);
    const label = this.#label(row);
    const passages = this.#log.attempt(row.line, () => this.#passages(row));
    const draft: Draft = {
      id: this.#field(row, 'id', value.asText)?.trim(),
      query: query ?? '',
      ...(passages && { passages }),
      answers: this.#answers(row),
      answerable: this.#answerable(row),
      expected_passages: this.#field(row, 'expected_passages', value.asNames) ?? [],
      tags: this.#tags(row),
      ...filledIn({
        history: this.#history(row),
        vars: this.#vars(row),
        expected_facts: this.#fieldOrWarning(row, 'expected_facts', value.asFacts),
        reference: this.#fieldOrWarning(row, 'reference', value.asReference),
        error: this.#error(row),
        waive,
        label,
      }),
      file: this.#log.file,
      line: row.line,
      columns: this.#columns.namesIn(row),
    };
    this.#log.attempt(row.line, () => checkSize(draft));
    return query === undefined ? undefined : draft;
  }

  #field<T>(row: Mapping, role: Role, convert: (picked: Picked) => T): T | undefined {
    const picked = this.#columns.pick(row, role);
    return picked && this.#log.attempt(row.line, () => convert(picked));
  }

  /** In another tool's file, a column such as `label` can mean anything. What does not fit the field is passed over. */
  #fieldIfSound<T>(row: Mapping, field: FieldName, convert: (picked: Picked) => T): T | undefined {
    return this.#field(row, field, (picked) => {
      try {
        return convert(picked);
      } catch (error) {
        if (this.#columns.isMeant(field) || !(error instanceof Fault)) throw error;
        this.ignored.add(picked.path);
        return undefined;
      }
    });
  }

  /** For names that are everyday words too: a `history` may be a change log, in a file that is otherwise sound. */
  #fieldOrWarning<T>(row: Mapping, field: FieldName, convert: (picked: Picked) => T): T | undefined {
    return this.#field(row, field, (picked) => {
      try {
        return convert(picked);
      } catch (error) {
        const isMeant = this.#columns.mapped.has(field) || (this.#columns.isMeant(field) && hasRoles(picked.value));
        if (isMeant || !(error instanceof Fault)) throw error;
        const advice = `Until then it is ignored. If it means something else, set fields: {${field}: none}.`;
        this.#log.warnOnce(picked.path, `${error.message} ${advice}`, row.line);
        return undefined;
      }
    });
  }

  /** What the condition that `fields` gives for this field comes to, if it gives one. */
  #outcome(row: Mapping, field: FieldName): { holds: boolean | undefined; why: string } | undefined {
    const condition = this.#columns.conditionFor(field);
    if (condition === undefined) return undefined;
    const found = this.#columns.pick(row, field)?.value;
    return { holds: this.#log.attempt(row.line, () => condition.holds(found)), why: condition.describe(found) };
  }

  #answerable(row: Mapping): boolean {
    const outcome = this.#outcome(row, 'answerable');
    return (outcome ? outcome.holds : this.#field(row, 'answerable', value.asBoolean)) ?? true;
  }

  #label(row: Mapping): Label | undefined {
    const outcome = this.#outcome(row, 'label');
    if (outcome === undefined) return this.#fieldIfSound(row, 'label', value.asLabel);
    return this.#columns.pick(row, 'label') && (outcome.holds ? 'faithful' : 'unfaithful');
  }

  #error(row: Mapping): string | undefined {
    const outcome = this.#outcome(row, 'error');
    if (outcome !== undefined) return outcome.holds ? outcome.why : undefined;
    // promptfoo writes there why an answer failed its assertions too.
    const wasGraded = row.has('gradingResult') || row.has('failureReason') || this.#columns.shape.loadsVariables;
    const hasAnswer = this.#columns.candidates('answer').some((path) => this.#columns.paths.read(row, path));
    if (wasGraded && hasAnswer && !this.#columns.mapped.has('error')) return undefined;
    return this.#field(row, 'error', value.asError);
  }

  #query(picked: Picked): string {
    const text = value.asText(picked);
    const path = this.#columns.shape.loadsVariables ? referencedPath(text) : undefined;
    const query = path === undefined ? text : (this.#rules.readFile?.(path) ?? text);
    if (query.trim() === '') throw new Fault(`no query: "${picked.path}" is empty. Fill it in.`);
    return query;
  }

  #history(row: Mapping): Turn[] | undefined {
    return this.#fieldOrWarning(row, 'history', (picked) => readHistory(picked, this.#rules));
  }

  #passages(row: Mapping): Passage[] | undefined {
    const columns = this.#columns;
    const picked = columns.pick(row, 'passages') ?? columns.pick(row, 'reference_passages');
    if (picked !== undefined) return readPassages(picked, this.#rules);
    const paths = [...columns.candidates('passages'), ...columns.candidates('reference_passages')];
    return paths.some((path) => typeof columns.paths.read(row, path) === 'string') ? [] : undefined;
  }

  #answers(row: Mapping): Map<string, string> {
    const single = this.#field(row, 'answer', value.asText);
    const entries: [string, string][] = single === undefined ? [] : [[RECORDED, single]];
    for (const entry of this.#fieldIfSound(row, 'answers', value.asAnswers) ?? []) entries.push(entry);
    for (const [column, text] of row) {
      const name = ANSWER_COLUMN.exec(column)?.[1]?.trim();
      const isMapped = this.#columns.candidates('answer').includes(column);
      if (name !== undefined && typeof text === 'string' && !isMapped) entries.push([name, text]);
    }
    const answers = new Map<string, string>();
    for (const [name, text] of entries) {
      if (name === '') this.#log.problem('an answer has no variant name. Give it one.', row.line);
      if (answers.has(name)) {
        this.#log.problem(`two answers are for the variant "${excerpt(name, 40)}". Rename or remove one.`, row.line);
      }
      answers.set(name, text);
    }
    return answers;
  }

  /** promptfoo keeps the query and the passages among its `vars`. Only the others are the case's. */
  #vars(row: Mapping): Record<string, string> {
    const entries = this.#fieldOrWarning(row, 'vars', value.asVars) ?? [];
    for (const [column, text] of row) {
      const name = VAR_COLUMN.exec(column)?.[1]?.trim();
      if (name !== undefined && typeof text === 'string' && !isPlaceholder(text)) entries.push([name, text]);
    }
    return Object.fromEntries(entries.filter(([name]) => !this.#columns.isRead(`vars.${name}`)));
  }

  #tags(row: Mapping): string[] {
    const values = TAG_COLUMNS.map((path) => this.#columns.paths.read(row, path));
    const more = values.flatMap((tag) => (typeof tag === 'string' && !isPlaceholder(tag) ? tag.trim() : []));
    return [...new Set([...(this.#fieldIfSound(row, 'tags', value.asNames) ?? []), ...more])];
  }
}
