import type { FileLog } from '../../input/file-log.js';
import { unpacked } from '../../input/literal.js';
import { isBlank, type Mapping } from '../../input/value.js';
import { type Passage, passageIdAt } from '../../model/case.js';
import { count } from '../../text/wording.js';
import type { Columns } from './columns.js';
import { TurnRow } from './conversations.js';
import { JoinedRow } from './join.js';
import { checkNoCellError, type PassageRules, readPassages, readToolResults, referencedPath } from './passages.js';

/** How DeepEval saves a passage that has a source. */
const SOURCE_MARKER = /^deepeval_source=(.*?),deepeval_context=/s;

function withoutMarker(passage: Passage): Passage {
  const marker = SOURCE_MARKER.exec(passage.text);
  return marker ? { ...passage, id: marker[1] || passage.id, text: passage.text.slice(marker[0].length) } : passage;
}

/** A row may repeat what its messages show. Passages that are known by their place are numbered on. */
function withMore(passages: Passage[], more: readonly Passage[] = []): Passage[] {
  if (more.length === 0) return passages;
  const texts = new Set(passages.map(({ text }) => text));
  const added = more.filter(({ text }) => !texts.has(text));
  const placed = (each: Passage, index: number) =>
    /^P\d+$/.test(each.id) ? { ...each, id: passageIdAt(passages.length + index) } : each;
  return [...passages, ...added.map(placed)];
}

/** Reads the passages of one file's rows, from all the columns that have a part in them. */
export class EvidenceReader {
  readonly #columns: Columns;
  readonly #rules: PassageRules;
  readonly #log: FileLog;

  constructor(columns: Columns, rules: PassageRules, log: FileLog) {
    this.#columns = columns;
    this.#rules = rules;
    this.#log = log;
  }

  /** `written` is what the passages column holds. `passages` have their ids from other columns, and the tools' results. */
  read(row: Mapping, hasAnswer: boolean): { written?: Passage[]; passages?: Passage[] } {
    let written: Passage[] | undefined;
    const named: Passage[] = [];
    for (const part of row instanceof JoinedRow ? row.parts : [row]) {
      for (const path of this.#rules.hasFormulas ? this.#columns.candidates('passages') : []) {
        checkNoCellError({ path, value: this.#columns.read(part, path) });
      }
      const picked = this.#columns.pick(part, 'passages');
      const read = picked && readPassages(picked, this.#rules, (index) => passageIdAt(named.length + index));
      if (read === undefined) continue;
      written ??= [];
      for (const passage of read) written.push(passage);
      for (const passage of this.#withIds(read, part)) named.push(passage);
    }
    const tools = this.#columns.pick(row, 'tool_results');
    const results = tools ? readToolResults(tools) : [];
    const inMessages = row instanceof TurnRow ? this.ofMessages(row.exchange?.passages) : undefined;
    const found = written || inMessages ? withMore(named, inMessages) : this.#standIn(row, hasAnswer);
    const passages = results.length > 0 ? [...(found ?? []), ...results] : found;
    return { written: written ?? found, passages: passages?.map(withoutMarker) };
  }

  /** A conversation that was written by hand may name files. What a tool returned is only ever text. */
  ofMessages(passages: readonly Passage[] | undefined): Passage[] | undefined {
    return passages?.map((passage) => {
      const path = passage.metadata?.tool === undefined ? referencedPath(passage.text) : undefined;
      const text = path && this.#rules.readFile?.(path);
      return path && text !== undefined ? { ...passage, id: path, text } : withoutMarker(passage);
    });
  }

  /** An empty cell says that nothing was retrieved. Only where nothing says so may the reference passages stand in. */
  #standIn(row: Mapping, hasAnswer: boolean): Passage[] | undefined {
    const columns = this.#columns;
    const cells = (role: 'passages' | 'reference_passages') =>
      columns.candidates(role).map((path) => columns.read(row, path));
    const retrieved = cells('passages');
    const isEmpty = retrieved.some((cell) => typeof cell === 'string' || (cell === null && columns.recordsRetrieval));
    // A row that has no answer yet has not been run, so it has retrieved nothing only so far.
    if (isEmpty && hasAnswer) return [];
    const ids = columns.pick(row, 'passage_ids');
    if (ids && hasAnswer) {
      const message = `"${ids.path}" names retrieved passages, but their text is not in this file. Add it as "passages".`;
      this.#log.warnOnce(ids.path, message, row.line);
    }
    const picked = columns.pick(row, 'reference_passages');
    if (picked !== undefined) return readPassages(picked, this.#rules);
    return [...retrieved, ...cells('reference_passages')].some((cell) => typeof cell === 'string') ? [] : undefined;
  }

  #withIds(passages: Passage[], row: Mapping): Passage[] {
    const picked = this.#columns.pick(row, 'passage_ids');
    if (picked === undefined) return passages;
    const ids = [unpacked(picked.value)].flat();
    if (ids.length === passages.length) {
      return passages.map((passage, index) => {
        const id = ids[index];
        return typeof id === 'string' && !isBlank(id) ? { ...passage, id: id.trim() } : passage;
      });
    }
    const mismatch = `"${picked.path}" has ${count(ids.length, 'id')} for ${count(passages.length, 'passage')}`;
    this.#log.warnOnce(picked.path, `${mismatch}, so they are not used. Give one id for each passage.`, row.line);
    return passages;
  }
}
