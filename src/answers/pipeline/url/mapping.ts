// Finds the parts of a reply: by the endpoint's paths, else by faithgate's own names, else by a known dialect's.
import { toolResultItems, withoutEncoding } from '../../../input/evidence.js';
import type { Path } from '../../../input/path.js';
import { isBlank, isMapping, Mapping, toJson, type Value } from '../../../input/value.js';
import type { ReplyPaths } from '../../../settings/sources.js';
import { count, listSome } from '../../../text/wording.js';
import { BadReply, Misfit } from '../protocol.js';
import type { DialectReply } from './dialects/dialect.js';
import { readDialect } from './dialects/dialects.js';
import { checkWhole } from './endings.js';
import { kindsOf } from './event-sources.js';
import { type Events, TEXT } from './events.js';
import { envelopePaths } from './reported-failure.js';
import { textAt } from './stream-text.js';

/** The word in place of a path for an endpoint whose answers are to be judged against the cases' own passages. */
export const NO_PASSAGES = 'none';

/** Each part is undefined when it is not where it should be. */
export interface ReplyParts {
  answer?: string;
  passages?: Value[];
  toolResults?: Value[];
  /** Whether the passages have a fixed place, so that a reply with nothing there retrieved nothing. */
  hasPlaceForPassages: boolean;
}

/** A stream may send its passages more than once. */
function distinct(events: Events, items: Value[]): Value[] {
  return events.isStream ? [...new Map(items.map((item) => [toJson(item), item])).values()] : items;
}

const itemsIn = (values: readonly Value[]): Value[] => values.filter((value) => !isBlank(value)).flat();

/** Where several kinds of event use one key, as LangChain's do for `data.output`, most of them hold no evidence. */
function checkOneKind(events: Events, path: Path): void {
  const seen = new Set<string>();
  const adding = events.list.filter((event) => {
    const before = seen.size;
    for (const item of itemsIn(events.part([event]).values(path))) seen.add(toJson(item));
    return seen.size > before;
  });
  const kinds = kindsOf(adding);
  if (kinds.length < 2) return;
  throw new Misfit(
    `has something at ${JSON.stringify(path)} in several kinds of event (${listSome(kinds, 10)}). ` +
      `Keep those that hold what was retrieved: passages: ${JSON.stringify(kinds.slice(0, 10).map((kind) => `${kind}.${path}`))}`,
  );
}

/** A tool's result often comes as JSON within a string. */
function withListOpened(value: Value): Value {
  const opened = typeof value === 'string' ? withoutEncoding(value) : value;
  return Array.isArray(opened) ? opened : value;
}

function mappedPassages(events: Events, paths: readonly Path[]): Value[] | undefined {
  for (const path of events.isStream ? paths : []) checkOneKind(events, path);
  const values = paths.flatMap((path) => events.values(path)).map(withListOpened);
  return values.length > 0 ? itemsIn(values) : undefined;
}

function withIds(passages: readonly Value[], ids: readonly Value[]): Value[] {
  if (ids.length !== passages.length) {
    throw new BadReply(
      `returned ${count(passages.length, 'passage')} and ${count(ids.length, 'id')} at "passage_ids". ` +
        'Give "reply" a path that has one id for each passage.',
    );
  }
  return passages.map(
    (passage, place) =>
      new Mapping(0, [...(isMapping(passage) ? passage : [['text', passage] as const]), ['id', ids[place] ?? null]]),
  );
}

function answerAt(events: Events, path: Path, known: DialectReply | undefined): string | undefined {
  const appended = (at: Path) => events.texts(at).join('');
  if (known && appended(path) !== '' && appended(path) === appended(known.answerPath)) return known.answer;
  return textAt(events, path) ?? (events.values(path).includes(null) ? '' : undefined);
}

type ReplyEvidence = Pick<ReplyParts, 'passages' | 'toolResults'>;

/** Under faithgate's own names, null passages mean that the case's stand in. */
function unmappedEvidence(events: Events, known: DialectReply | undefined): ReplyEvidence {
  const own = events.values('passages').filter((value) => value !== null);
  const toolResults = itemsIn(events.values('tool_results'));
  if (own.length + toolResults.length > 0) return { passages: itemsIn(own), toolResults };
  if (!known?.passages && !known?.toolResults) return {};
  return { passages: known.passages ?? [], toolResults: known.toolResults };
}

/** `isTextAnAnswer` is for an API whose streams may be plain text. Throws a `BadReply` for a reply that is not whole. */
export function partsOf(all: Events, paths: ReplyPaths, isTextAnAnswer: boolean): ReplyParts {
  const known = readDialect(all);
  if (!known) checkWhole(all, envelopePaths(paths.answer));
  const events = known?.standing ?? all;
  const answer =
    answerAt(events, paths.answer ?? 'answer', known) ??
    (paths.answer ? undefined : (known?.answer ?? (isTextAnAnswer ? textAt(events, TEXT) : undefined)));
  if (paths.passages === NO_PASSAGES) return { answer, hasPlaceForPassages: false };

  const found: ReplyEvidence = paths.passages
    ? { passages: mappedPassages(events, [paths.passages].flat()) }
    : unmappedEvidence(events, known);
  if (known?.toGetPassages && !found.passages?.length) {
    throw new Misfit(`searched, and did not return what it found. ${known.toGetPassages}`);
  }
  const ids = paths.passage_ids === undefined ? undefined : itemsIn(events.values(paths.passage_ids));
  const passages = found.passages && ids ? withIds(found.passages, ids) : found.passages;
  return {
    answer,
    passages: passages && distinct(events, passages),
    toolResults: found.toolResults && distinct(events, found.toolResults.flatMap(toolResultItems)),
    hasPlaceForPassages: paths.passages !== undefined || known?.omitsEmptyPassages === true,
  };
}
