// The paths that a reply has, written as `reply` takes them.
import { type FoundPaths, findPaths, isSentence } from '../../../input/outline.js';
import { lastStep, type Path } from '../../../input/path.js';
import { isMapping, Mapping } from '../../../input/value.js';
import { BadReply } from '../protocol.js';
import { DONE, type Events } from './events.js';
import { textAt } from './stream-text.js';

const SECRET_KEY = /token|key|secret|pass(word|wd)?$|pwd|auth|cookie|session|signature|credential/i;
/** Every path is read in this many events, which is enough for a sample. */
const SAMPLED_EVENTS = 500;

const sampleOf = (events: Events): Events => events.part(events.list.slice(0, SAMPLED_EVENTS));

/** A stream's pieces say little one by one. */
const wholeText = (events: Events, path: Path): string | undefined =>
  mixtureAt(events, path) ? events.texts(path).join('') : textAt(events, path);

/** Why the text at a path is not one answer, if it is not. */
export function mixtureAt(events: Events, path: Path): string | undefined {
  try {
    textAt(events, path);
    return undefined;
  } catch (error) {
    if (!(error instanceof BadReply)) throw error;
    return error.message;
  }
}

/** Each path with its texts. A refusal shows them in reports, so what may be a credential is left out. */
export function pathsIn(events: Events): FoundPaths {
  const named = events.list
    .filter(({ name }) => name !== DONE)
    .map(({ kind, data }) =>
      // LangServe names every event "data", which tells none apart.
      kind === undefined || (kind === 'data' && isMapping(data)) ? data : new Mapping(0, [[kind, data]]),
    );
  const found = new Map<Path, readonly string[]>();
  for (const [path, texts] of findPaths(named)) {
    // An event's kind is in every path already.
    if (texts.length === 1 && /\.(type|event)$/.test(path) && path.startsWith(`${texts[0]}.`)) continue;
    const whole =
      events.isStream && texts.length > 1 && !path.includes('[]') ? wholeText(sampleOf(events), path) : undefined;
    const shown = whole !== undefined && isSentence(whole) ? [whole] : texts;
    found.set(path, SECRET_KEY.test(lastStep(path)) && !shown.some(isSentence) ? shown.map(() => '***') : shown);
    // Of a conversation, only the last message can be the answer.
    const last = path.replace(/\bmessages\[\]\.(?=content|text)/, (list) => list.replace('[]', '[-1]'));
    if (last !== path) found.set(last, events.texts(last).slice(-1));
  }
  return found;
}

/** The path of the one text that comes piece by piece, which is what a chat shows as the answer. */
export function streamedPath(all: Events, found: FoundPaths): Path | undefined {
  const events = sampleOf(all);
  const isStreamed = ([path, texts]: [Path, readonly string[]]) =>
    texts.length === 1 && texts.every(isSentence) && new Set(events.texts(path)).size > 3;
  const streamed = [...found].filter(isStreamed);
  const [path, [text = ''] = []] = streamed[0] ?? [];
  if (streamed.some(([, [other]]) => other !== text)) return undefined;
  // The same text sent whole is the surer one: it has no stray tokens, and a stream that was cut lacks it.
  const isWhole = (other: Path, [whole = '', ...more]: readonly string[]) =>
    more.length === 0 &&
    !other.includes('[]') &&
    events.texts(other).length === 1 &&
    text.startsWith(whole) &&
    whole.length > 0.9 * text.length;
  return path && ([...found].find(([other, texts]) => isWhole(other, texts))?.[0] ?? path);
}
