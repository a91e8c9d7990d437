import * as z from 'zod';
import { Caller } from '../claude/caller.js';
import { type Connection, connect, DEFAULT_BASE_URL } from '../claude/connection.js';
import { LiveTransport } from '../claude/live.js';
import { PriceList } from '../claude/models.js';
import { Session } from '../claude/session.js';
import { Stop } from '../claude/stop.js';
import { judgeWithClaude } from '../judge/claude-judge.js';
import { passageIdAt } from '../model/case.js';
import { DEFAULT_MODEL, DEFAULT_TIMEOUT_SECONDS } from '../settings/topics/claude.js';
import { InputError } from '../text/input-error.js';
import { silentLog } from '../text/log.js';
import { type Redact, redactor } from '../text/secrets.js';
import { FaithfulnessResult } from './faithfulness-result.js';

/** The part of an Anthropic SDK client that the judge uses, so that any version of the SDK fits. */
export interface MessagesClient {
  messages: { create(params: never, options?: never): PromiseLike<unknown> };
}

export interface JudgeOptions {
  /** Defaults to `ANTHROPIC_API_KEY`. */
  apiKey?: string;
  /** Defaults to `ANTHROPIC_BASE_URL`. */
  baseURL?: string;
  /** Your own client, in place of `apiKey` and `baseURL`. */
  client?: MessagesClient;
  model?: string;
  /** Milliseconds for one request. */
  timeout?: number;
}

export interface ScoreInput {
  query: string;
  answer: string;
  passages: string | readonly (string | { id?: string | number; text: string })[];
  useThinking?: boolean;
}

/** The judge reached no verdict. That is never reported as a score. */
export class JudgeError extends Error {
  override readonly name = 'JudgeError';
}

const LONGEST_TIMEOUT_MS = 86_400_000;

const inputSchema = z.object({
  query: z.string('"query" must be a string'),
  answer: z.string('"answer" must be a string'),
  passages: z.union(
    [
      z.string(),
      z.array(z.union([z.string(), z.object({ id: z.union([z.string(), z.number()]).optional(), text: z.string() })])),
    ],
    '"passages" must be a string, or a list of strings or {id, text}',
  ),
  useThinking: z.boolean('"useThinking" must be true or false').default(false),
});

/** Has Claude check each claim of an answer against the passages. */
export class FaithfulnessJudge {
  readonly model: string;
  readonly #connection: Connection | undefined;
  readonly #timeoutMs: number;
  readonly #redact: Redact;

  constructor({ apiKey, baseURL, client, model, timeout }: JudgeOptions = {}) {
    const key = (apiKey ?? process.env.ANTHROPIC_API_KEY)?.trim();
    if (timeout !== undefined && !(timeout > 0 && timeout <= LONGEST_TIMEOUT_MS)) {
      throw new InputError(`"timeout" must be from 1 to ${LONGEST_TIMEOUT_MS} milliseconds.`);
    }
    this.model = model ?? DEFAULT_MODEL;
    this.#timeoutMs = timeout ?? DEFAULT_TIMEOUT_SECONDS * 1000;
    this.#redact = redactor([key]);
    if (client) this.#connection = async () => client as Awaited<ReturnType<Connection>>;
    else if (key)
      this.#connection = connect(
        key,
        baseURL || process.env.ANTHROPIC_BASE_URL || undefined,
        process.env,
        this.#timeoutMs,
      );
  }

  /** Rejects with a `JudgeError` when there is no verdict, and with an `InputError` for bad input or no key. */
  async score(input: ScoreInput): Promise<FaithfulnessResult> {
    const parsed = inputSchema.safeParse(input);
    if (!parsed.success) throw new InputError(parsed.error.issues.map((issue) => `score(): ${issue.message}.`));
    const { query, answer, useThinking } = parsed.data;
    const passages = [parsed.data.passages].flat().map((passage, index) => {
      const { id = passageIdAt(index), text } = typeof passage === 'string' ? { text: passage } : passage;
      return { id: String(id), text };
    });

    const call = { model: this.model, thinking: useThinking, label: 'answer', repeat: 0 };
    const judged = await judgeWithClaude(this.#session(), { query, answer, passages }, call);
    if (judged.ok) return new FaithfulnessResult(judged.judgement, this.model, judged.thought);
    if (judged.needsKey) throw new InputError('There is no API key. Set ANTHROPIC_API_KEY, or pass apiKey or client.');
    throw new JudgeError(this.#redact(judged.error));
  }

  /** One session a call, so that a long-lived judge keeps neither old replies nor an old failure. */
  #session(): Session {
    const connection = this.#connection;
    const shared = { concurrency: 1, timeoutMs: this.#timeoutMs, stop: new Stop(), log: silentLog };
    const transport = connection && new LiveTransport(new Caller({ connection, ...shared }));
    return new Session({ endpoint: DEFAULT_BASE_URL, prices: new PriceList(), log: silentLog, transport });
  }
}
