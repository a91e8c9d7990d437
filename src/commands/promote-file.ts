import { EditableFile, editableFormat } from '../golden/edit/editable-file.js';
import type { GoldenFile } from '../golden/files/find.js';
import type { LoadOptions } from '../golden/shapes/tools.js';
import { withLockedFile } from '../io/locked-file.js';
import type { Case, Passage } from '../model/case.js';
import { InputError, messageOf } from '../text/input-error.js';

export type NewCase = Pick<Case, 'id' | 'query' | 'history' | 'vars' | 'passages' | 'tags' | 'origin'>;

const ANOTHER_FILE = 'Name a new file in the golden set with --to, such as golden/promoted.yml.';

/** What a case asks and shows, whatever its wrapping, its letter case and the order of its passages. Without `passages`, the question alone. */
export function contentOf({
  query,
  history = [],
  vars = {},
  passages,
}: Pick<Case, 'query' | 'history' | 'vars' | 'passages'>): string {
  const tidy = (text: string) => text.normalize('NFC').replace(/\s+/g, ' ').trim().toLowerCase();
  const textsOf = (some: readonly Passage[]) =>
    some
      .map(({ text }) => tidy(text))
      .filter((text) => text !== '')
      .sort();
  const turns = history.map((turn) => [tidy(turn.content), textsOf(turn.passages ?? [])]);
  return JSON.stringify([tidy(query), turns, Object.entries(vars).sort(), passages && textsOf(passages)]);
}

/** Refuses a file that cases cannot be added to, whether or not there turn out to be any. */
export function checkPromotable(name: string): void {
  if (editableFormat(name)) return;
  throw new InputError(`${name}: promote adds to YAML, JSON and JSON Lines files only. ${ANOTHER_FILE}`);
}

export async function addCases(
  file: GoldenFile,
  cases: readonly NewCase[],
  options: LoadOptions,
  workspace: string,
): Promise<void> {
  try {
    await withLockedFile(file.real, async (locked) =>
      locked.replace(await new EditableFile(file, locked.read(), { ...options, workspace }).withCases(cases)),
    );
  } catch (error) {
    throw new InputError(`${file.name} was left as it is: ${messageOf(error).replace(/\.$/, '')}. ${ANOTHER_FILE}`);
  }
}
