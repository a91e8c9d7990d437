// A tool's result is often recorded twice, on its span and in the model's next input, and either may be lacking.
import { bareLetters, type LoggedPassage, quotes, toolEvidence } from '../../input/documents.js';
import { decoded } from '../../input/literal.js';
import { isMessage, messageParts } from '../../input/message-parts.js';
import { asFields, isCut } from '../../input/plain.js';
import type { Span } from '../span.js';

/** What instrumentations record for a result that they did not capture. */
const PLACEHOLDER = /^\s*(?:\{\s*\}|null|None|undefined|N\/A|"?<[^<>]{1,300}>"?|\{"result": ?"<not \w+>"\})?\s*$/;

export const isRecorded = ({ text }: LoggedPassage): boolean => text !== undefined && !PLACEHOLDER.test(text);

const onlyItem = (value: unknown): unknown => (Array.isArray(value) && value.length === 1 ? value[0] : undefined);

/** What a tool's span says that it returned. */
export function resultsOnSpan({ output, name, input }: Span): LoggedPassage[] {
  if (output === undefined) return [];
  const value = decoded(output);
  // LangChain returns a tool's result as a message, and OpenLLMetry wraps that again.
  const message = [value, asFields(value).output, onlyItem(value)].find(isMessage);
  const results = messageParts(message).flatMap((part) => (part.kind === 'result' ? [part.output] : []));
  const isQuoted = typeof output === 'string' && output.startsWith('"');
  const outputs = results.length > 0 ? results : [isQuoted ? value : output];
  return outputs.map((each) => toolEvidence(each, name, input));
}

/** A span may be named "execute_tool search" or "tools.search" for the tool "search". */
export const isSpanOf = ({ name = '' }: Span, tool: string | undefined): boolean =>
  tool !== undefined && (name === tool || name.split(/[\s.:/]+/).includes(tool));

/** For each tool's span, its result in the model's messages: the one with its text, or else the next with its name. */
export function pairWithMessages(tools: readonly Span[], seen: readonly LoggedPassage[]): Map<Span, LoggedPassage> {
  const pairs = new Map<Span, LoggedPassage>();
  const free = new Set(seen);
  const pair = (tool: Span, fits: (result: LoggedPassage) => boolean) => {
    for (const result of pairs.has(tool) ? [] : free) {
      if (!fits(result)) continue;
      pairs.set(tool, result);
      free.delete(result);
      return;
    }
  };
  for (const tool of tools) {
    const own = resultsOnSpan(tool).find(isRecorded);
    if (own) pair(tool, (result) => bareLetters(own) === bareLetters(result));
  }
  for (const tool of tools) pair(tool, ({ metadata }) => isSpanOf(tool, metadata?.tool));
  return pairs;
}

/** The result as the model saw it. The span's copy stands where it is the same, or the message has only its start. */
export function resultsAsSeen(tool: Span, seen: LoggedPassage | undefined): LoggedPassage[] {
  const own = resultsOnSpan(tool);
  const [first] = own;
  if (seen === undefined) return own;
  if (first === undefined || !isRecorded(first)) return [seen];
  const isStart = bareLetters(first).startsWith(bareLetters(seen)) || (isCut(seen.text) && quotes(first, seen));
  return isStart || own.length > 1 ? own : [{ ...first, text: seen.text }];
}
