// What a reply holds, for the message that says how to read it. Nothing here decides what is judged.

import { lastStep, type Path } from '../../../input/path.js';
import { isMapping, type Value } from '../../../input/value.js';
import type { Events } from './events.js';

export interface Outline {
  /** The path of everything in the reply. */
  paths: Path[];
  answer?: Path;
  passages?: Path;
  /** Whether the name of `passages` leaves little doubt. */
  isSure: boolean;
  /** An empty list that is named like passages. */
  emptyPassages?: Path;
}

const MOST_PATHS = 200;
const ANSWER_NAME = /(answer|response|reply|output|result|text|content|message|completion|generation|delta|token)$/i;
const PASSAGES_NAME = /source|doc|context|chunks|passage|citation|reference|retriev|evidence|hits|matches|results/i;
const TEXT_NAME = /\.(text|content|page_?content|passage|chunk)$/i;
const LABEL_NAME = /(title|name|url|uri|path|file|id|source|type|role|model|query|question|input|prompt)(\[\])?$/i;
const CONVERSATION = /history|messages|follow.?up|suggest|thought|reasoning/i;

/** The text at each path, joined over lists and events. */
function leavesOf(events: Events): Map<Path, string> {
  const leaves = new Map<Path, string>();
  function visit(value: Value, path: Path): void {
    if (isMapping(value)) for (const [key, inner] of value) visit(inner, path ? `${path}.${key}` : key);
    else if (Array.isArray(value) && value.length > 0) {
      // The answer is the last message of a conversation.
      if (/messages$/i.test(path)) visit(value.at(-1) ?? null, `${path}[-1]`);
      else for (const item of value) visit(item, `${path}[]`);
    } else if (path && (leaves.has(path) || leaves.size < MOST_PATHS)) {
      leaves.set(path, (leaves.get(path) ?? '') + (typeof value === 'string' ? value : ''));
    }
  }
  for (const { kind = '', data } of events.list) {
    // LangServe names every event "data", which tells none apart.
    if (data !== null) visit(data, kind === 'data' && isMapping(data) ? '' : kind);
  }
  return leaves;
}

const isProse = (text: string): boolean => text.length >= 15 && /[^!-~]/.test(text);

/** The passages that a text belongs to: the objects that hold it, or else the list that it is in. */
function holderOf(leaf: Path): Path {
  const list = leaf.lastIndexOf('[]');
  if (list === -1) return leaf;
  const holder = TEXT_NAME.test(leaf) ? leaf.replace(TEXT_NAME, '').replace(/\.content$/, '') : leaf.slice(0, list);
  return holder.replace(/\[\]$/, '');
}

const isInside = (path: Path, outer: Path | undefined): boolean =>
  outer !== undefined && path.startsWith(outer) && /^($|[.[])/.test(path.slice(outer.length));

/** Guesses by names first and by length second. `answer` is the answer's text, when its place is known. */
export function outlineOf(events: Events, { query, answer = '' }: { query: string; answer?: string }): Outline {
  const leaves = leavesOf(events);
  const textAt = (path: Path) => leaves.get(path)?.trim() ?? '';
  const texts = [...leaves.keys()]
    .filter((path) => ![query.trim(), ''].includes(textAt(path)) && !LABEL_NAME.test(path))
    .filter((path) => textAt(path) !== answer.trim() || PASSAGES_NAME.test(path))
    .sort((a, b) => textAt(b).length - textAt(a).length);

  const holders = texts.filter((path) => isProse(textAt(path)) && !CONVERSATION.test(path)).map(holderOf);
  const lists = holders.filter((path) => !leaves.has(path));
  const named = lists.find((path) => PASSAGES_NAME.test(path)) ?? holders.find((path) => /context$/i.test(path));

  const others = texts.filter((path) => !isInside(path, named));
  const singles = others.filter((path) => !path.includes('[]'));
  const answerPath =
    singles.find((path) => /answer$/i.test(path)) ??
    [...singles, ...others].find((path) => ANSWER_NAME.test(path)) ??
    singles.find((path) => isProse(textAt(path)));
  const passages = named ?? lists.find((path) => !answerPath || !isInside(answerPath, path));
  const isEmptyList = (path: Path) => events.values(path).some((value) => Array.isArray(value) && value.length === 0);
  const paths = [...leaves.keys()];
  const emptyPassages = paths.find((path) => PASSAGES_NAME.test(lastStep(path)) && isEmptyList(path));
  return { paths, answer: answerPath, passages, isSure: named !== undefined, emptyPassages };
}
