// What a caller hands to FaithfulnessJudge, and its checks.

import * as z from 'zod';
import type { MessagesClient } from '../claude/own-client.js';
import { COLUMN_PASSAGE_KEYS } from '../golden/shapes/passage-keys.js';
import { withoutReasoning } from '../input/answer.js';
import { readPassage } from '../input/passage.js';
import { fromPlain } from '../input/value.js';
import { type Passage, passageIdAt } from '../model/case.js';
import type { JudgeInput } from '../model/claim.js';
import { evidenceOf } from '../model/evidence.js';
import { flag, text, url } from '../model/values.js';
import { claudeSettings } from '../settings/topics/claude.js';
import { InputError, messageOf } from '../text/input-error.js';
import { parse } from './parse.js';

export interface JudgeOptions {
  /** Defaults to `ANTHROPIC_API_KEY`, or else to the other credentials that the CLI takes from the environment. */
  apiKey?: string;
  /** Defaults to `ANTHROPIC_BASE_URL`, or to the cloud's own variable. */
  baseURL?: string;
  /** A cloud takes its SDK's usual credentials and variables. */
  provider?: 'anthropic' | 'bedrock' | 'vertex' | 'foundry';
  /** Your own client, in place of `apiKey` and `baseURL`. */
  client?: MessagesClient;
  model?: string;
  /** Milliseconds for one request. */
  timeout?: number;
  /** The most requests in flight at once, over all calls of this judge. */
  concurrency?: number;
  /** Keeps verdicts on disk, and reuses those that any judge or run has left there. Off unless `cacheDir` is given. */
  cache?: boolean;
  /** Defaults to `.faithgate/cache`. */
  cacheDir?: string;
  /** Judges by comparing words, which needs no key and catches less. */
  offline?: boolean;
}

export interface ScorePassage {
  id?: string | number;
  text: string;
  /** What the answering model saw beside the text, such as a title. It counts as evidence. */
  metadata?: object;
}

export type ScorePassages = string | readonly (string | ScorePassage)[];

export interface ScoreTurn {
  role: 'user' | 'assistant' | 'system';
  content: string;
  /** What was retrieved for this turn. It is evidence for the answer; `content` is not. */
  passages?: ScorePassages;
}

export interface ScoreInput {
  query: string;
  answer: string;
  passages: ScorePassages;
  /** The earlier turns of the conversation, oldest first. */
  history?: readonly ScoreTurn[];
  useThinking?: boolean;
}

const LONGEST_TIMEOUT_MS = 86_400_000;
const TIMEOUT = `must be from 1 to ${LONGEST_TIMEOUT_MS} milliseconds`;
const string = z.string('must be a string');

export const optionsSchema = z.object(
  {
    apiKey: string.trim().nullish(),
    baseURL: z.preprocess((value) => value || undefined, url.optional()),
    provider: claudeSettings.provider,
    client: z.unknown().optional(),
    model: text.nullish(),
    timeout: z.number(TIMEOUT).positive(TIMEOUT).max(LONGEST_TIMEOUT_MS, TIMEOUT).optional(),
    concurrency: claudeSettings.concurrency,
    cache: flag.optional(),
    cacheDir: text.optional(),
    offline: flag.default(false),
  },
  'must be an object',
);

export type CheckedOptions = z.output<typeof optionsSchema>;

export const readOptions = (options: unknown): CheckedOptions =>
  parse(optionsSchema, options, 'FaithfulnessJudge', 'the options');

const passageSchema = z.object({
  id: z.union([z.string(), z.number()]).optional(),
  text: z.string(),
  metadata: z.unknown().optional(),
});
const passagesSchema = z.union(
  [z.string(), z.array(z.union([z.string(), passageSchema]))],
  'must be a string, or a list of strings or {id, text, metadata}',
);
const turnSchema = z.object(
  {
    role: z.enum(['user', 'assistant', 'system'], 'must be user, assistant or system'),
    content: string,
    passages: passagesSchema.optional(),
  },
  'must be {role, content}',
);
const inputSchema = z.object(
  {
    query: string,
    answer: string,
    passages: passagesSchema,
    history: z.array(turnSchema, 'must be a list of {role, content}').nullish(),
    useThinking: flag.default(false),
  },
  'must be {query, answer, passages}',
);

/** Read as a golden file's is, which leaves out what no model is shown, such as scores and embeddings. */
function metadataOf(metadata: unknown): Passage['metadata'] {
  try {
    return metadata ? readPassage(fromPlain({ text: '', metadata }), COLUMN_PASSAGE_KEYS)?.metadata : undefined;
  } catch (error) {
    throw new InputError(`A passage's "metadata" cannot be read: ${messageOf(error)}`);
  }
}

const toPassages = (passages: z.output<typeof passagesSchema> = [], prefix = ''): Passage[] =>
  [passages].flat().map((passage, index) => {
    const {
      id = prefix + passageIdAt(index),
      text,
      metadata,
    } = typeof passage === 'string' ? { text: passage } : passage;
    return { id: String(id), text, metadata: metadataOf(metadata) };
  });

export function readInput(input: unknown, where = 'score()'): JudgeInput & { useThinking: boolean } {
  const { passages, history: turns, ...rest } = parse(inputSchema, input, where, 'the argument');
  const history = turns?.map((turn, index) => ({ ...turn, passages: toPassages(turn.passages, `T${index + 1}-`) }));
  return {
    ...rest,
    answer: withoutReasoning(rest.answer),
    history,
    passages: evidenceOf({ passages: toPassages(passages), history }),
  };
}
