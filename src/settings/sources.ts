/** Where answers and passages come from, as the settings name them, with paths already resolved. */

export interface CommandEndpoint {
  /** A shell command line, or a program and its arguments. */
  command: string | string[];
  /** The folder that the command starts in. */
  cwd: string;
  /** Seconds; overrides the `timeout` setting. */
  timeout?: number;
}

export interface UrlEndpoint {
  url: string;
  /** Values may hold `${ENV_VAR}`. */
  headers?: Record<string, string>;
  method?: 'POST' | 'GET';
  /** A well-known kind of chat endpoint, which decides the body. */
  api?: 'openai' | 'ai-sdk';
  /** JSON whose strings may hold placeholders. */
  body?: Record<string, unknown> | unknown[];
  /** Where the parts of a reply are, as paths. */
  reply?: { answer?: string; passages?: string | string[]; error?: string };
  /** Seconds; overrides the `timeout` setting. */
  timeout?: number;
}

export type Endpoint = CommandEndpoint | UrlEndpoint;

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
