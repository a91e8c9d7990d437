import { isBlank, isMapping, Mapping, toJson, type Value } from '../../../input/value.js';
import type { UrlEndpoint } from '../../../settings/sources.js';
import { count, listSome } from '../../../text/wording.js';
import { toolPassages } from '../passages.js';
import { BadReply, Misfit } from '../protocol.js';
import type { DialectReply } from './dialects/dialect.js';
import { readDialect } from './dialects/dialects.js';
import { CUT_SHORT, checkWhole } from './endings.js';
import { kindsOf } from './event-sources.js';
import { type Events, TEXT } from './events.js';
import { textAt } from './stream-text.js';

/** The word in place of a path for an endpoint whose answers are to be judged against the cases' own passages. */
export const NO_PASSAGES = 'none';

/** The parts of a response, each undefined when it is not where it should be. */
export interface Parts {
  answer?: string;
  passages?: Value[];
  error?: Value;
  /** Whether the passages have a fixed place, so that a reply with nothing there retrieved nothing. */
  hasPlaceForPassages: boolean;
}

function isError(value: Value): boolean {
  if (typeof value === 'string') return !/^\s*(false|0)?\s*$/.test(value);
  return (isMapping(value) ? value.size : (value?.length ?? 0)) > 0;
}

/** A stream may send its passages more than once. */
function distinct(events: Events, items: Value[]): Value[] {
  return events.isStream ? [...new Map(items.map((item) => [toJson(item), item])).values()] : items;
}

const itemsIn = (values: readonly Value[]): Value[] => values.filter((value) => !isBlank(value)).flat();

/** The passages of faithgate's own protocol, where null means that the case's stand in. */
function ownPassages(events: Events): Value[] | undefined {
  const values = events.values('passages').filter((value) => value !== null);
  const fromTools = itemsIn(events.values('tool_results')).flatMap(toolPassages);
  return values.length + fromTools.length > 0 ? [...itemsIn(values), ...fromTools] : undefined;
}

/** Where several kinds of event use one key, as LangChain's do for `data.output`, most of them hold no evidence. */
function checkOneKind(events: Events, path: string): void {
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
      `Begin the path with the kind that holds what was retrieved, as in passages: "KIND.${path}".`,
  );
}

function mappedPassages(events: Events, paths: readonly string[]): Value[] | undefined {
  for (const path of paths) checkOneKind(events, path);
  const values = paths.flatMap((path) => events.values(path));
  return values.length > 0 ? itemsIn(values) : undefined;
}

function answerAt(events: Events, path: string, known: DialectReply | undefined): string | undefined {
  const appended = (at: string) => events.texts(at).join('');
  if (known && appended(path) !== '' && appended(path) === appended(known.answerPath)) return known.answer;
  return textAt(events, path) ?? (events.values(path).includes(null) ? '' : undefined);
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

/** Finds the parts by the endpoint's `reply` paths, else by faithgate's own names, else by a well-known protocol's. */
export function partsOf(all: Events, { reply = {}, api }: UrlEndpoint): Parts {
  const error = [reply.error ?? [], 'error']
    .flat()
    .flatMap((path) => all.values(path))
    .find(isError);
  if (error) return { error, hasPlaceForPassages: false };
  if (all.has('error')) throw new BadReply(CUT_SHORT);

  const known = readDialect(all);
  if (!known) checkWhole(all);
  const events = known?.standing ?? all;
  const answer =
    answerAt(events, reply.answer ?? 'answer', known) ??
    (reply.answer ? undefined : (known?.answer ?? (api === 'ai-sdk' ? textAt(events, TEXT) : undefined)));
  if (reply.passages === NO_PASSAGES) return { answer, hasPlaceForPassages: false };
  const found = reply.passages
    ? mappedPassages(events, [reply.passages].flat())
    : (ownPassages(events) ?? known?.passages);
  if (known?.toGetPassages && !found?.length) {
    throw new Misfit(`searched, and did not return what it found. ${known.toGetPassages}`);
  }
  const passages = found && reply.passage_ids ? withIds(found, itemsIn(events.values(reply.passage_ids))) : found;
  return {
    answer,
    passages: passages && distinct(events, passages),
    hasPlaceForPassages: reply.passages !== undefined || known?.omitsEmptyPassages === true,
  };
}
