// A review, as the config, `calibrate` and `promote` read it.
import type { Acceptance, Passage, ReportCase } from '../../../../model/case.js';
import type { PageAnswer, PageData } from '../../page-data.js';
import { isFlagged, retrievedPassages, siblingClaims } from '../results.js';
import { acceptReason, type MarkedAnswer, type ReviewNote } from './notes.js';

const NO_REASON = 'Accepted in review, with no reason given.';
export const LABELS_FILE = 'faithgate-labels.jsonl';

/** JSON's quoting is YAML's too, but for the characters that YAML allows only as escapes. */
const yamlString = (text: string): string =>
  JSON.stringify(text).replace(
    /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

const yamlKey = (id: string): string => (/^(?!(true|false|null)$)[a-z][\w-]*$/i.test(id) ? id : yamlString(id));

const shellWord = (text: string): string =>
  /^[\w.,:/@=+-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;

/** A sentence that equals an acceptance is always supported, so it is taken whole once nothing in it is in doubt. */
function newAcceptances({ answer: { result }, note }: MarkedAnswer): Acceptance[] {
  return result.claims.flatMap((claim) => {
    const reason = acceptReason(note, claim);
    if (reason === undefined) return [];
    const isWhole = siblingClaims(claim, result).every(
      (each) => !isFlagged(each) || acceptReason(note, each) !== undefined,
    );
    return {
      claim: isWhole ? (result.answer ?? '').slice(claim.start, claim.end) : claim.claim,
      reason: reason.trim(),
    };
  });
}

/** A case's entry repeats what the config accepts for it already, so that it can replace the old one. */
export function acceptLines(marked: readonly MarkedAnswer[]): string {
  const cases = new Map<string, Map<string, Set<string>>>();
  for (const each of marked.filter(({ note }) => note.accepted.length > 0)) {
    const { id, accept = [] } = each.goldenCase;
    const claims = cases.get(id) ?? new Map<string, Set<string>>();
    for (const { claim, reason } of [...accept.filter(({ everywhere }) => !everywhere), ...newAcceptances(each)]) {
      claims.set(claim, (claims.get(claim) ?? new Set<string>()).add(reason));
    }
    cases.set(id, claims);
  }
  const entries = [...cases].flatMap(([id, claims]) => [
    `  ${yamlKey(id)}:`,
    ...[...claims].flatMap(([claim, reasons]) => [
      `    - claim: ${yamlString(claim)}`,
      `      reason: ${yamlString([...reasons].filter(Boolean).join(' ') || NO_REASON)}`,
    ]),
  ]);
  return ['accept:', ...entries, ''].join('\n');
}

/** In a golden file, a passage that is only `file://path` stands for that file. An invisible character keeps it text. */
const writtenPassage = ({ id, text, metadata }: Passage) => ({
  id,
  text: text.replace(/^\s*(?=file:\/\/.*\s*$)/, '$&\u2060'),
  metadata,
});

/** An answer as a golden case, with the passages that it was judged against. */
export function labelledCase(goldenCase: ReportCase, { result }: PageAnswer): object {
  const { query, history, tags, answerable } = goldenCase;
  return {
    query,
    answer: result.answer,
    history: history?.length
      ? history.map((turn) => ({ ...turn, passages: turn.passages?.map(writtenPassage) }))
      : undefined,
    passages: retrievedPassages(result, goldenCase).map(writtenPassage),
    answerable: answerable ? undefined : false,
    tags: tags.length > 0 ? tags : undefined,
  };
}

/** A golden file in JSON Lines. Several answers to one case are told apart by their variant, and then by a number. */
export function labelLines(marked: readonly MarkedAnswer[], earlier: readonly ReviewNote[]): string {
  const labelled = [
    ...marked.flatMap(({ goldenCase, answer, note }) =>
      note.label ? { note, row: labelledCase(goldenCase, answer) } : [],
    ),
    ...earlier.map((note) => ({ note, row: note.unsaved })),
  ];
  const uses = new Map<string, number>();
  const lines = labelled.map(({ note, row }) => {
    const hasOtherVariants = labelled.some(
      (other) => other.note.case === note.case && other.note.variant !== note.variant,
    );
    const name = hasOtherVariants ? `${note.case} (${note.variant})` : note.case;
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    return `${JSON.stringify({ id: use > 1 ? `${name} (${use})` : name, label: note.label, ...row })}\n`;
  });
  return lines.join('');
}

/** Names this report's judge, since that is the one that the labels are meant to check. */
export function calibrateCommand({ kind, model }: PageData['judge']): string {
  const flags = ['--judge', kind, ...(model === null ? [] : ['--model', model])];
  return `faithgate calibrate --golden ${LABELS_FILE} ${flags.map(shellWord).join(' ')}`;
}

/** report.json lies beside a page that was opened from disk. Any other page was downloaded, and its place is unknown. */
function reportPath({ protocol, href }: Pick<Location, 'protocol' | 'href'>): string {
  if (protocol !== 'file:') return 'report.json';
  return decodeURIComponent(new URL('report.json', href).pathname).replace(/^\/(?=[a-z]:)/i, '');
}

export function promoteCommand(marked: readonly MarkedAnswer[]): string {
  const ids = marked.flatMap(({ note }) => (note.promote ? note.case : []));
  return `faithgate promote ${shellWord(reportPath(location))} --id ${shellWord(ids.join(','))}`;
}
