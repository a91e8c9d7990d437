import type { FieldName } from '../model/case.js';
import { type Case, type Passage, RECORDED } from '../model/case.js';
import { count, excerpt } from '../text/wording.js';
import type { Columns, Picked } from './columns.js';
import { asAnswers, asBoolean, asLabel, asNames, asText, asWaiver } from './field-values.js';
import { Fault, type Findings } from './findings.js';
import { LIMITS } from './limits.js';
import { type PassageRules, readPassages, referencedPath } from './passages.js';
import { TAG_COLUMNS } from './shapes.js';
import type { Mapping } from './value.js';

/** A case whose id, if it was written without one, is yet to be derived. */
export type Draft = Omit<Case, 'id'> & { id: string | undefined };

/** A table has no nesting, so it spells `answers: {old: ...}` as a column `answers.old`. */
const ANSWER_COLUMN = /^answers\s*\.(.+)$/i;

export class CaseReader {
  /** Columns that have a field's name but, in this tool's file, another meaning. */
  readonly ignored = new Set<string>();
  readonly #columns: Columns;
  readonly #rules: PassageRules;
  readonly #findings: Findings;

  constructor(columns: Columns, rules: PassageRules, findings: Findings) {
    this.#columns = columns;
    this.#rules = rules;
    this.#findings = findings;
  }

  /** Each faulty field is a problem of its own. Without a sound query there is no case. */
  read(row: Mapping, pickedQuery: Picked): Draft | undefined {
    const query = this.#findings.attempt(row.line, () => this.#query(pickedQuery));
    const waive = this.#field(row, 'waive', asWaiver);
    const label = this.#fieldIfSound(row, 'label', asLabel);
    const passages = this.#findings.attempt(row.line, () => this.#passages(row));
    const draft: Draft = {
      id: this.#field(row, 'id', asText)?.trim(),
      query: query ?? '',
      ...(passages && { passages }),
      answers: this.#answers(row),
      answerable: this.#field(row, 'answerable', asBoolean) ?? true,
      expected_passages: this.#field(row, 'expected_passages', asNames) ?? [],
      tags: this.#tags(row),
      ...(waive && { waive }),
      ...(label && { label }),
      file: this.#findings.file,
      line: row.line,
      columns: this.#columns.namesIn(row),
    };
    return query === undefined ? undefined : this.#findings.attempt(row.line, () => withinLimit(draft));
  }

  #field<T>(row: Mapping, field: FieldName, convert: (picked: Picked) => T): T | undefined {
    const picked = this.#columns.pick(row, field);
    return picked && this.#findings.attempt(row.line, () => convert(picked));
  }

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

  #query(picked: Picked): string {
    const text = asText(picked);
    const path = this.#columns.shape.loadsVariables ? referencedPath(text) : undefined;
    const query = path === undefined ? text : this.#rules.readFile(path);
    if (query.trim() === '') throw new Fault(`no query: "${picked.path}" is empty. Fill it in.`);
    return query;
  }

  #passages(row: Mapping): Passage[] | undefined {
    const columns = this.#columns;
    const picked = columns.pick(row, 'passages') ?? columns.pick(row, 'reference_passages');
    if (picked !== undefined) return readPassages(picked, this.#rules);
    const paths = [...columns.candidates('passages'), ...columns.candidates('reference_passages')];
    return paths.some((path) => typeof columns.paths.read(row, path) === 'string') ? [] : undefined;
  }

  #answers(row: Mapping): Map<string, string> {
    const single = this.#field(row, 'answer', asText);
    const entries: [string, string][] = single === undefined ? [] : [[RECORDED, single]];
    for (const entry of this.#fieldIfSound(row, 'answers', asAnswers) ?? []) entries.push(entry);
    for (const [column, value] of row) {
      const name = ANSWER_COLUMN.exec(column)?.[1]?.trim();
      const isMapped = this.#columns.candidates('answer').includes(column);
      if (name !== undefined && typeof value === 'string' && !isMapped) entries.push([name, value]);
    }
    const answers = new Map<string, string>();
    for (const [name, text] of entries) {
      if (name === '') this.#findings.problem('an answer has no variant name. Give it one.', row.line);
      if (answers.has(name)) {
        this.#findings.problem(
          `two answers are for the variant "${excerpt(name, 40)}". Rename or remove one.`,
          row.line,
        );
      }
      answers.set(name, text);
    }
    return answers;
  }

  #tags(row: Mapping): string[] {
    const values = TAG_COLUMNS.map((path) => this.#columns.paths.read(row, path));
    const more = values.flatMap((value) => (typeof value === 'string' && value.trim()) || []);
    return [...new Set([...(this.#fieldIfSound(row, 'tags', asNames) ?? []), ...more])];
  }
}

function withinLimit(draft: Draft): Draft {
  const texts = [draft.query, ...draft.answers.values(), ...(draft.passages ?? []).map(({ text }) => text)];
  const size = texts.reduce((sum, text) => sum + text.length, 0);
  if (size <= LIMITS.caseCharacters) return draft;
  throw new Fault(
    `this case has ${count(size, 'character')}, over the limit of ${count(LIMITS.caseCharacters, 'character')}. ` +
      'Keep only the passages that were retrieved for it.',
  );
}
