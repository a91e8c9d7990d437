// Context that is marked in a prompt is evidence only if the app put it there. A user can type the same marks.
import type { LoggedPassage } from '../../input/documents.js';
import { firstOf } from '../../input/plain.js';
import type { Answering } from '../answer.js';
import { messagesIn, textsIn } from '../content.js';
import type { Span } from '../span.js';
import { isTemplate, splitPrompt } from './prompt-marks.js';

/** What an instruction has where it only speaks of the marks: "between <context> and </context>", "Sources: [file name]". */
const INSTRUCTION = /^[\s`'"]*(?:and|\.{3}|…|[[{<][\p{L} _-]{1,40}[\]}>])[\s`'".]*$/iu;

/** The system prompts of a call, and the last message from the user. */
export function promptOf(call: Span | undefined): { system: string[]; user: string } {
  const messages = messagesIn(call?.input) ?? [];
  return { system: textsIn(messages, ['system']), user: textsIn(messages, ['user']).at(-1) ?? '' };
}

const contextIn = (text: string): LoggedPassage[] =>
  splitPrompt(text).context.filter(({ text }) => text && !INSTRUCTION.test(text));

/** All that is marked in the prompt of a call inside a tool, where no user writes. */
export function markedContext(call: Span): LoggedPassage[] {
  const { system, user } = promptOf(call);
  return [...system, user].flatMap(contextIn);
}

/** The user's own words, where the trace has them apart from the prompt that the app made of them. */
export function typedByUser({ wrappers, call }: Answering): string | undefined {
  const sent = promptOf(call);
  const given = firstOf(wrappers, (wrapper) => (promptOf(wrapper).user ? promptOf(wrapper) : undefined));
  if (given === undefined || given.system.length > 0) return undefined;
  return sent.system.length > 0 || sent.user !== given.user ? given.user : undefined;
}

export interface PromptContext {
  /** In the system prompt, or around words that are known to be the user's. */
  apps: LoggedPassage[];
  /** In a user's message that is laid out as an app's template is, though nothing shows who wrote it. */
  likely: LoggedPassage[];
}

export function contextInPrompt(call: Span | undefined, typed: string | undefined): PromptContext {
  const { system, user } = promptOf(call);
  // Marks that the user typed are taken out first, so that they neither open context nor end the app's.
  const hasMarks = typed !== undefined && (typed.includes('\n') || contextIn(typed).length > 0);
  const withoutTyped = (text: string) => (hasMarks ? text.replaceAll(typed, '') : text);
  const isKnown = typed !== undefined && user.includes(typed);
  return {
    apps: [...system, ...(isKnown ? [user] : [])].map(withoutTyped).flatMap(contextIn),
    likely: !isKnown && isTemplate(user, system.join('\n')) ? contextIn(user) : [],
  };
}

/** For `fields: passages=prompt`: whatever the model was told, but for the question. */
export function wholePrompt(call: Span | undefined, query: string): LoggedPassage[] {
  const { system, user } = promptOf(call);
  return [...system, user].map((text) => ({ text: text.replace(query, '').trim() })).filter(({ text }) => text);
}
