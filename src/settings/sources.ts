// Where answers and passages come from, as the settings name them, with paths already resolved.
import type { Passage } from '../model/case.js';

export interface CommandEndpoint {
  /** A shell command line, or a program and its arguments. */
  command: string | string[];
  /** The folder that the command starts in. */
  cwd: string;
  /** Seconds; overrides the `timeout` setting. */
  timeout?: number;
}

/** Where the parts of a reply are. */
export type ReplyPaths = { answer?: string; passages?: string | string[]; passage_ids?: string; error?: string };

export interface UrlEndpoint {
  url: string;
  /** Values may hold `${ENV_VAR}`. */
  headers?: Record<string, string>;
  method?: 'POST' | 'GET';
  /** A well-known kind of chat endpoint, which decides the body. */
  api?: 'openai' | 'ai-sdk';
  /** JSON whose strings may hold placeholders. */
  body?: Record<string, unknown> | unknown[];
  /** Paths, or the path of a JavaScript module that reads the reply. */
  reply?: ReplyPaths | string;
  /** The folder that a module's path is relative to. */
  cwd?: string;
  /** Seconds; overrides the `timeout` setting. */
  timeout?: number;
}

/** What a command reads as one line. */
export interface FunctionRequest {
  id: string;
  query: string;
  k: number;
  history?: { role: 'user' | 'assistant' | 'system'; content: string }[];
  vars?: Readonly<Record<string, string>>;
}

export interface FunctionContext {
  /** Aborts when the call has timed out or the run is cancelled. */
  signal: AbortSignal;
  /** The case's own, for a function that only writes the answer. */
  passages: Passage[] | undefined;
}

export type PipelineFunction<Reply = unknown> = (
  request: FunctionRequest,
  context: FunctionContext,
) => Reply | PromiseLike<Reply>;

export interface FunctionEndpoint {
  function: PipelineFunction;
  /** Seconds for one call; overrides the `timeout` setting. */
  timeout?: number;
}

export type Endpoint = CommandEndpoint | UrlEndpoint | FunctionEndpoint;

/** A name or a prompt file's path; which of the two is known only once the cases are loaded. */
export interface VariantReference {
  reference: string;
  /** The folder that a path is relative to. */
  cwd: string;
}

export interface PromptDefinition {
  name: string;
  /** A file's path, a built-in prompt's name, or the template itself. */
  prompt: string;
  /** A file's path, or the text itself. */
  system?: string;
  model?: string;
  cwd: string;
}

export type PipelineDefinition = { name: string } & Endpoint;

export type VariantSetting = VariantReference | PromptDefinition | PipelineDefinition;
