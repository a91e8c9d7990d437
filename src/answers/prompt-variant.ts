import { readFileSync, statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { decodeText } from '../io/decode.js';
import { forwardSlashes } from '../io/paths.js';
import type { PromptDefinition } from '../settings/sources.js';
import { InputError, messageOf } from '../text/input-error.js';
import { BUILTIN_PROMPTS } from './builtin-prompts.js';
import { missingPlaceholders, unknownPlaceholders } from './template.js';
import type { PromptVariant } from './variant.js';

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export const looksLikePath = (text: string): boolean => /^\S+\.\w+$|^\S*\/\S*$/.test(text) && !text.includes('{{');

/** A setting that is either a file's path or the text itself. */
function readPart(
  definition: PromptDefinition,
  key: 'prompt' | 'system',
  cwd: string,
): { text: string; file?: string } {
  const written = definition[key] ?? '';
  const path = resolve(definition.cwd, written);
  const file = forwardSlashes(relative(cwd, path));
  if (!isFile(path) && !looksLikePath(written)) return { text: written };
  try {
    return { text: decodeText(readFileSync(path)).trimEnd(), file };
  } catch (error) {
    const cause = isFile(path) ? messageOf(error) : 'there is no such file';
    throw new InputError(
      `variant "${definition.name}": cannot read ${file}: ${cause}. Paths in a config are relative to it.`,
    );
  }
}

/** Reads and checks a prompt variant's template. */
export function loadPromptVariant(definition: PromptDefinition, defaultModel: string, cwd: string): PromptVariant {
  const { name, model = defaultModel } = definition;
  const builtin = BUILTIN_PROMPTS.get(definition.prompt);
  const prompt = builtin ? { text: builtin.prompt } : readPart(definition, 'prompt', cwd);
  const system = definition.system ? readPart(definition, 'system', cwd) : { text: builtin?.system ?? '' };
  const template = { prompt: prompt.text, system: system.text || undefined };

  const place = prompt.file ?? `variant "${name}", prompt`;
  const unknown = [
    ...unknownPlaceholders(prompt.text, place),
    ...unknownPlaceholders(system.text, system.file ?? `variant "${name}", system`),
  ];
  const problems = unknown.length > 0 ? unknown : missingPlaceholders(template, place);
  if (prompt.text.trim() === '') problems.unshift(`${place}: the prompt is empty.`);
  if (problems.length > 0) throw new InputError(problems);
  return { kind: builtin && !definition.system ? 'builtin' : 'prompt', name, template, model, file: prompt.file };
}
