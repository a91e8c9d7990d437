import * as z from 'zod';
import { type AccessSettings, type ClaudeAccess, openClaude } from '../claude/access.js';
import { checkClient, type MessagesClient } from '../claude/own-client.js';
import type { Session } from '../claude/session.js';
import { judgeWithClaude } from '../judge/claude-judge.js';
import { factsStated, factsStatedByWords } from '../judge/measures/coverage.js';
import type { Result } from '../model/attempt.js';
import { texts } from '../model/values.js';
import { environmentLayer } from '../settings/environment.js';
import { claudeSettings, DEFAULT_MODEL } from '../settings/topics/claude.js';
import { InputError } from '../text/input-error.js';
import { type Log, silentLog } from '../text/log.js';
import type { Environment } from '../text/secrets.js';
import {
  type CheckedOptions,
  type JudgeOptions,
  readInput,
  readOptions,
  type ScoreInput,
} from './faithfulness-input.js';
import { FaithfulnessResult } from './faithfulness-result.js';
import { parse } from './parse.js';
import { refuseBrowserSandbox } from './sandbox.js';

export type { JudgeOptions, MessagesClient, ScoreInput };

export interface FactsInput extends Pick<ScoreInput, 'query' | 'answer' | 'history'> {
  expectedFacts: readonly string[];
}

/** The judge reached no verdict. That is never reported as a score. */
export class JudgeError extends Error {
  override readonly name = 'JudgeError';
}

export const OFFLINE_MODEL = 'offline';

/** A deprecated model or a cache that cannot be written is worth knowing of, and Node lets a program silence these. */
const log: Log = { ...silentLog, warn: (message) => process.emitWarning(message, 'FaithgateWarning') };

/** The options as a run's settings, over the variables that a run reads too. */
function settingsOf(options: CheckedOptions, env: Environment): AccessSettings {
  const { apiKey, baseURL, provider, timeout, concurrency, cache, cacheDir } = options;
  const given = { provider, 'anthropic-api-key': apiKey || undefined, 'base-url': baseURL };
  // An empty `apiKey` means no key, and not the one in the environment.
  const inherited = environmentLayer(given, apiKey === '' ? { ...env, ANTHROPIC_API_KEY: '' } : env);
  const values = Object.entries({ ...given, ...inherited.values }).map(([name, value = '']) => [
    name,
    String(value).trim() || undefined,
  ]);
  const parsed = z.object(claudeSettings).safeParse({
    ...Object.fromEntries(values),
    timeout: timeout && timeout / 1000,
    concurrency,
    cache: cache ?? cacheDir !== undefined,
    'cache-dir': cacheDir,
  });
  if (parsed.success) return { ...parsed.data, cwd: process.cwd() };
  const nameOf = (name: string) => (name in inherited.values ? inherited.where(name) : '"apiKey"');
  throw new InputError(parsed.error.issues.map(({ path, message }) => `${nameOf(String(path[0]))} ${message}.`));
}

/** Has Claude check each claim of an answer against the passages. */
export class FaithfulnessJudge {
  readonly model: string;
  /** Undefined in the offline mode. */
  readonly #open: (() => ClaudeAccess) | undefined;
  #access: ClaudeAccess | undefined;

  /** Throws an `InputError` for bad options. */
  constructor(options: JudgeOptions = {}) {
    const checked = readOptions(options);
    const client = checked.client == null ? undefined : checkClient(checked.client);
    this.model = checked.offline ? OFFLINE_MODEL : (checked.model ?? DEFAULT_MODEL);
    if (checked.offline) return;
    const env = client ? {} : { ...process.env };
    const settings = settingsOf(checked, env);
    this.#open = () => openClaude(settings, { env, log, client, modelOption: 'the "model" option' });
  }

  /** Rejects with a `JudgeError` when there is no verdict, and with an `InputError` for bad input or no key. */
  async score(input: ScoreInput): Promise<FaithfulnessResult> {
    const { useThinking, ...judgeInput } = readInput(input);
    if (!this.#open) {
      const { judgeOffline } = await import('../judge/offline/judge.js');
      return new FaithfulnessResult(judgeOffline(judgeInput), this.model, false);
    }

    const call = { model: this.model, thinking: useThinking, label: 'answer', repeat: 0 };
    const judged = await this.#withClaude(this.#open, (session) => judgeWithClaude(session, judgeInput, call));
    return new FaithfulnessResult(judged, this.model, judged.thought);
  }

  /** Those of the expected facts that the answer does not state, as the gate finds them. Rejects as `score` does. */
  async missingFacts({ expectedFacts, ...input }: FactsInput): Promise<string[]> {
    const { query, answer, history } = readInput({ ...input, passages: [] }, 'missingFacts()');
    const facts = parse(texts, expectedFacts, 'missingFacts()', '"expectedFacts"');
    if (facts.length === 0) return [];
    const question = { query, history };
    const items = this.#open
      ? await this.#withClaude(this.#open, (session) =>
          factsStated(question, answer, facts, { session, model: this.model, label: 'answer', repeat: 0 }),
        )
      : await factsStatedByWords(query, answer, facts);
    return items.filter(({ ok }) => !ok).map(({ text }) => text);
  }

  async #withClaude<T>(open: () => ClaudeAccess, ask: (session: Session) => Promise<Result<T>>): Promise<T> {
    refuseBrowserSandbox();
    // All calls share one limiter. A failure that stops it ends the calls then under way, and the next starts afresh.
    if (!this.#access || this.#access.stop.reason !== undefined) this.#access = open();
    const { newSession, missing } = this.#access;
    // A session remembers its replies and errors, so each call has its own.
    const result = await ask(newSession());
    if (result.ok) return result.value;
    if (result.code !== 'no-key') throw new JudgeError(result.error);
    throw new InputError(`${missing.what}. ${missing.fix} Or pass apiKey, a client, or offline: true.`);
  }
}
