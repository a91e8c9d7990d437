// What a caller hands to evaluate, and the checks of whatever in it is not a setting.
import * as z from 'zod';
import { checkClient, type MessagesClient } from '../claude/own-client.js';
import { limitsSchema } from '../model/limits.js';
import type { settingsSchema } from '../settings/schema.js';
import type { PipelineFunction } from '../settings/sources.js';
import { InputError } from '../text/input-error.js';
import type { Log } from '../text/log.js';
import { parse } from './parse.js';

/** The answer alone is judged against the case's passages. Passages may have any shape that a pipeline's may. */
export type AnswerReply =
  | string
  | { answer: string; passages?: string | readonly (string | object)[] | null; tool_results?: unknown }
  | { error: unknown };

export type AnswerFunction = PipelineFunction<AnswerReply>;
export type RetrieveFunction = PipelineFunction<
  readonly (string | object)[] | { passages: readonly (string | object)[] }
>;

/** These may stand in either argument. */
interface OwnParts {
  /** Cases in place of the config's golden set, each as a row of a golden file. */
  cases?: readonly object[];
  /** Your own Anthropic SDK client, in place of any credential. */
  client?: MessagesClient;
}

type Written = Omit<z.input<typeof settingsSchema>, 'comment' | 'comment-key' | 'annotations' | 'github-token'>;
type WrittenOrListed = {
  [Name in keyof Written]: NonNullable<Written[Name]> extends unknown[] ? Written[Name] | string : Written[Name];
};
type FunctionVariant = AnswerFunction | { name: string; function: AnswerFunction; timeout?: number };

/** The settings, by the names that the config file uses. A list may also be one string. */
export interface EvaluateSettings extends Omit<WrittenOrListed, 'variants' | 'retriever'>, OwnParts {
  /** A function goes by its own name, or by its key in an object of functions. */
  variants?:
    | string
    | AnswerFunction
    | readonly (NonNullable<Written['variants']>[number] | FunctionVariant)[]
    | Readonly<Record<string, AnswerFunction>>
    | undefined;
  retriever?: Written['retriever'] | RetrieveFunction;
}

export interface EvaluateOptions extends OwnParts {
  /** The folder that paths and the config file are found from. */
  cwd?: string;
  /** Cancels the run, which then resolves to an `incomplete` report. */
  signal?: AbortSignal;
  /** Receives the run's messages; nothing is printed without it. */
  log?: Partial<Log>;
}

const LEVELS = ['debug', 'info', 'warn'] as const;

// By their looks, since a test runner's sandbox may have classes of its own.
const isSignal = (value: unknown): boolean =>
  typeof Object(value).aborted === 'boolean' && typeof Object(value).addEventListener === 'function';
function isLog(value: unknown): boolean {
  const methods = LEVELS.map((level) => Object(value)[level]).filter((method) => method !== undefined);
  return methods.length > 0 && methods.every((method) => typeof method === 'function');
}
/** Not a list, a Map or a promise, whose entries would be taken for no settings at all. */
export const isRecord = (value: unknown): boolean => /(Object|Module)]$/.test(Object.prototype.toString.call(value));

const optionsSchema = z.object(
  {
    cwd: z.string("must be a folder's path").nullish(),
    signal: z.custom<AbortSignal>(isSignal, "must be an AbortSignal, such as a controller's signal").nullish(),
    log: z.custom<Partial<Log>>(isLog, 'must have debug, info or warn methods, as console has').nullish(),
  },
  'must be an object, as in { cwd: "app" }',
);

interface Arguments {
  values: Readonly<Record<string, unknown>>;
  cwd: string;
  signal: AbortSignal;
  log: Log;
}

/** The settings as they were written, and the options with their defaults. */
export function readArguments(settings: EvaluateSettings, options: EvaluateOptions): Arguments {
  if (!isRecord(settings)) {
    throw new InputError('evaluate takes its settings as an object, as in evaluate({ cases, threshold: 0.9 }).');
  }
  const { cwd, signal, log } = parse(optionsSchema, options, 'evaluate', 'the options');
  const { cases: _cases, client: _client, ...values } = settings;
  const toLog = (level: keyof Log) => (message: string) => log?.[level]?.(message);
  return {
    values,
    cwd: cwd ?? '',
    signal: signal ?? new AbortController().signal,
    log: { debug: toLog('debug'), info: toLog('info'), warn: toLog('warn') },
  };
}

/** A limit among the options would be ignored, and the gate would pass without it. */
function misplaced(settings: object, options: object): string[] {
  const isOption = (name: string) => Object.hasOwn(optionsSchema.shape, name);
  return [
    ...Object.keys(options)
      .filter((name) => Object.hasOwn(limitsSchema.shape, name))
      .map((name) => `${name} is a setting, but is among the options. Move it to the settings.`),
    ...Object.keys(settings)
      .filter(isOption)
      .map((name) => `${name} is not a setting. Move it to the options, as in evaluate(settings, { ${name} }).`),
  ];
}

export function readOwnParts(settings: EvaluateSettings, options: EvaluateOptions): OwnParts {
  const twice = (['cases', 'client'] as const)
    .filter((name) => settings[name] != null && options[name] != null && settings[name] !== options[name])
    .map((name) => `${name} is in both the settings and the options. Remove one.`);
  const problems = [...misplaced(settings, options), ...twice];
  if (problems.length > 0) throw new InputError(problems);

  const cases = settings.cases === undefined ? options.cases : settings.cases;
  if (cases !== undefined && (!Array.isArray(cases) || cases.length === 0)) {
    const hint = typeof cases === 'string' ? ' To read a file, set "golden".' : '';
    throw new InputError(`cases must be a list of one case or more, as in [{ query, passages, answer }].${hint}`);
  }
  const client = settings.client ?? options.client;
  return { cases, client: client == null ? undefined : checkClient(client) };
}
