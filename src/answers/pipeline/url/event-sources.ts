// Tells apart the runs and the kinds of event in a stream of no known dialect.
import { simplified } from '../../../input/path.js';
import { isMapping, type Value } from '../../../input/value.js';
import { excerpt, listSome } from '../../../text/wording.js';
import type { ReplyEvent } from './events.js';

/** The fields that say what an event is, or who wrote it. */
const SOURCE_KEY =
  /^(\w*type|event|kind|role|channel|phase|stage|author|(run|message|task)?id|(langgraph)?(node|agent)(id|name)?)$/;
const DEEPEST_LABEL = 3;

function* labelsIn(value: Value, path = '', depth = 0): Generator<[string, string]> {
  if (depth > DEEPEST_LABEL) return;
  // LangGraph sends a message and its origin as a pair.
  if (Array.isArray(value) && depth === 0) {
    for (const [index, item] of value.entries()) yield* labelsIn(item, `[${index}].`, depth + 1);
  }
  for (const [key, inner] of isMapping(value) ? value : []) {
    if (typeof inner !== 'string') yield* labelsIn(inner, `${path}${key}.`, depth + 1);
    else if (inner !== '' && SOURCE_KEY.test(simplified(key))) yield [path + key, inner];
  }
}

export const REASONING = /reason|think|thought/i;

/** Whether the event's kind says that it holds a model's reasoning, wherever the server writes the kind. */
export const isReasoning = ({ kind = '', data }: ReplyEvent): boolean =>
  REASONING.test(kind) || [...labelsIn(data)].some(([path, label]) => /_type$/.test(path) && REASONING.test(label));

/** A bare `id` often numbers the events or the tokens. It names a run only if it is a word that several share. */
const namesRuns = (ids: readonly string[]): boolean =>
  ids.every((id) => !/^\d+$/.test(id)) && new Set(ids).size < ids.length;

export const kindsOf = (events: readonly ReplyEvent[]): string[] => [
  ...new Set(events.flatMap(({ kind }) => kind ?? [])),
];

const listed = (values: Iterable<string>): string => listSome([...values].map((value) => excerpt(value, 60)));

/** In words, what sets the events apart. Undefined when they are all of one kind and from one run. */
export function differenceAmong(events: readonly ReplyEvent[]): string | undefined {
  const kinds = kindsOf(events);
  if (kinds.length > 1) return `several kinds of event (${listed(kinds)})`;
  const labels = new Map<string, string[]>();
  for (const [path, value] of events.flatMap(({ data }) => [...labelsIn(data)])) {
    if (!labels.get(path)?.push(value)) labels.set(path, [value]);
  }
  const [path, values] =
    [...labels].find(([name, all]) => new Set(all).size > 1 && (!/(^|\.)id$/.test(name) || namesRuns(all))) ?? [];
  return values && `several runs or sources (${path}: ${listed(new Set(values))})`;
}
