import { hash } from 'node:crypto';
import type { Endpoint } from '../settings/sources.js';
import type { Placeholder, Template } from './template.js';

export interface PromptVariant {
  kind: 'builtin' | 'prompt';
  name: string;
  template: Template;
  placeholders: Placeholder[];
  /** The config's `vars`. */
  defaults?: Readonly<Record<string, unknown>>;
  model: string;
  /** The prompt's file, if it has one. */
  file?: string;
  /** About the files that it was read from. */
  warnings?: string[];
}

export type Variant =
  { kind: 'recorded'; name: string } | PromptVariant | { kind: 'pipeline'; name: string; endpoint: Endpoint };

export const isPrompt = (variant: Variant): variant is PromptVariant => 'template' in variant;

export const retrieves = (variant: Variant, hasRetriever: boolean): boolean =>
  variant.kind === 'pipeline' || (hasRetriever && isPrompt(variant));

/** Says where a variant's answers come from. A command line or a URL can hold a secret, so neither is shown. */
export function sourceOf(variant: Variant, hasRetriever: boolean) {
  const shared = { retrieves: retrieves(variant, hasRetriever) };
  if (variant.kind === 'recorded') return { ...shared, kind: variant.kind, description: 'recorded answers' };
  if (variant.kind === 'pipeline') {
    const kind = (['url', 'function'] as const).find((key) => key in variant.endpoint) ?? ('command' as const);
    return { ...shared, kind, description: `your pipeline (${kind})` };
  }
  const prompt = variant.kind === 'builtin' ? 'built-in prompt' : (variant.file ?? 'prompt in the config');
  return {
    ...shared,
    kind: variant.kind,
    description: `${prompt}, ${variant.model}${hasRetriever ? ', your retriever' : ''}`,
    version: hash('sha256', JSON.stringify([variant.template, variant.model, variant.defaults])).slice(0, 12),
  };
}
