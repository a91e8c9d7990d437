import { readFileSync, statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { decodeText, encodingNotice } from '../io/decode.js';
import { forwardSlashes } from '../io/paths.js';
import type { PromptDefinition } from '../settings/sources.js';
import { InputError, messageOf } from '../text/input-error.js';
import { didYouMean } from '../text/nearest.js';
import { BUILTIN_PROMPTS } from './builtin-prompts.js';
import { type Placeholder, PROMPT_NAMES, placeholdersIn } from './template.js';
import type { PromptVariant } from './variant.js';

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export const looksLikePath = (text: string): boolean => /^\S+\.\w+$|^\S*\/\S*$/.test(text) && !text.includes('{{');

interface Part {
  text: string;
  file?: string;
  warning?: string;
}

/** A setting that is either a file's path or the text itself. */
function readPart(definition: PromptDefinition, key: 'prompt' | 'system', cwd: string): Part {
  const written = definition[key] ?? '';
  const path = resolve(definition.cwd, written);
  const file = forwardSlashes(relative(cwd, path));
  if (!isFile(path) && !looksLikePath(written)) return { text: written };
  try {
    const bytes = readFileSync(path);
    const notice = encodingNotice(bytes);
    return {
      text: decodeText(bytes).trimEnd(),
      file,
      warning: notice?.isDamaged ? `${file}: ${notice.text}` : undefined,
    };
  } catch (error) {
    const cause = isFile(path) ? messageOf(error) : 'there is no such file';
    throw new InputError(
      `variant "${definition.name}": cannot read ${file}: ${cause}. Paths in a config are relative to it.`,
    );
  }
}

function lacks(needed: string, placeholders: readonly Placeholder[], place: string): string {
  const slip = placeholders.find(({ name }) => didYouMean(name, [needed]));
  if (slip) return `${slip.place}: unknown placeholder ${slip.written}.${didYouMean(slip.name, [needed])}`;
  const unseen = needed === 'query' ? 'question' : 'passages';
  return `${place}: the prompt has no {{${needed}}}, so the model would not see the ${unseen}. Add it.`;
}

/** Reads and checks a prompt variant's template. Its variables are checked later, against the cases. */
export function loadPromptVariant(
  definition: PromptDefinition,
  defaultModel: string,
  cwd: string,
  defaults?: PromptVariant['defaults'],
): PromptVariant {
  const { name, model = defaultModel } = definition;
  const builtin = BUILTIN_PROMPTS.get(definition.prompt);
  const prompt: Part = builtin ? { text: builtin.prompt } : readPart(definition, 'prompt', cwd);
  const system: Part = definition.system ? readPart(definition, 'system', cwd) : { text: builtin?.system ?? '' };
  const template = { prompt: prompt.text, system: system.text || undefined };

  const place = prompt.file ?? `variant "${name}", prompt`;
  const placeholders = [
    ...placeholdersIn(prompt.text, (line) => `${place}:${line}`),
    ...placeholdersIn(system.text, (line) => `${system.file ?? `variant "${name}", system`}:${line}`),
  ];
  if (prompt.text.trim() === '') throw new InputError(`${place}: the prompt is empty.`);
  const missing = PROMPT_NAMES.filter((needed) => !placeholders.some((each) => each.name === needed));
  if (missing.length > 0) throw new InputError(missing.map((needed) => lacks(needed, placeholders, place)));
  const kind = builtin && !definition.system ? 'builtin' : 'prompt';
  const warnings = [prompt.warning ?? [], system.warning ?? []].flat();
  return { kind, name, template, placeholders, defaults, model, file: prompt.file, warnings };
}
