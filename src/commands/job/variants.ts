import { parse, resolve } from 'node:path';
import { BUILTIN_PROMPTS } from '../../answers/builtin-prompts.js';
import { isFile, loadPromptVariant, looksLikePath } from '../../answers/prompt-variant.js';
import { isPrompt, type Variant } from '../../answers/variant.js';
import { type Case, RECORDED } from '../../model/case.js';
import type { Settings } from '../../settings/resolve.js';
import type { VariantReference, VariantSetting } from '../../settings/sources.js';
import { InputError } from '../../text/input-error.js';
import { didYouMean } from '../../text/nearest.js';
import { listSome } from '../../text/wording.js';

export interface ChosenVariants {
  variants: Variant[];
  gated: ReadonlySet<string>;
  problems: string[];
  notes: string[];
}

const isReference = (setting: VariantSetting): setting is VariantReference => 'reference' in setting;

/** Undefined when the name means nothing. A recorded variant wins over a built-in prompt of the same name. */
function toVariant(setting: VariantSetting, recorded: readonly string[], settings: Settings): Variant | undefined {
  const load = (name: string, prompt: string, cwd: string) =>
    loadPromptVariant({ name, prompt, cwd }, settings['answer-model'], settings.cwd, settings.vars);
  if ('prompt' in setting) return loadPromptVariant(setting, settings['answer-model'], settings.cwd, settings.vars);
  if (!isReference(setting)) {
    const { name, ...endpoint } = setting;
    return { kind: 'pipeline', name, endpoint };
  }
  const { reference, cwd } = setting;
  if (recorded.includes(reference) || reference === RECORDED) return { kind: 'recorded', name: reference };
  if (BUILTIN_PROMPTS.has(reference)) return load(reference, reference, cwd);
  if (!isFile(resolve(cwd, reference))) return undefined;
  // A file goes by its bare name, unless another variant would too.
  const { name } = parse(reference);
  const namesakes = settings.variants.filter(
    (each) => (isReference(each) ? parse(each.reference).name : each.name) === name,
  );
  return load(namesakes.length > 1 ? reference : name, reference, cwd);
}

function unknownVariant({ reference }: VariantReference, known: readonly string[]): string {
  const hint =
    didYouMean(reference, known) || (looksLikePath(reference) ? ' There is no prompt file at that path.' : '');
  return `variants: unknown variant "${reference}". Use one of ${listSome(known, 12)}, a prompt file's path, or a name from the config.${hint}`;
}

function nothingAnswers(cases: readonly Case[]): string {
  const prompt = cases.every(({ passages }) => passages)
    ? ` Or have Claude answer from the cases' passages, by naming a built-in prompt: "variants: baseline". That tests the cases, and not your assistant.`
    : '';
  return `The cases have no answers, and "variants" is not set, so there is nothing to judge. Connect your assistant in faithgate.yml, as in "variants: [{name: app, command: python eval/pipeline.py}]", or with "url:" for an endpoint.${prompt}`;
}

/** Turns `variants` and `gate-variants` into the variants to run. */
export function chooseVariants(settings: Settings, cases: readonly Case[]): ChosenVariants {
  const recorded = [...new Set(cases.flatMap((each) => [...each.answers.keys()]))];
  const problems: string[] = [];
  const notes: string[] = [];
  const { given, configured, defaultPrompt, cwd } = settings;

  // A config's names speak of its own golden set. When that is swapped for another, they may not apply.
  const isOtherSet = given.has('golden') && configured.has('golden');
  const isAbsent = (setting: VariantSetting) =>
    isReference(setting) &&
    !looksLikePath(setting.reference) &&
    ![...recorded, ...BUILTIN_PROMPTS.keys()].includes(setting.reference);
  let wanted = settings.variants;
  if (isOtherSet && !given.has('variants') && wanted.length > 0 && wanted.every(isAbsent)) {
    notes.push("None of the config's variants is in this golden set, so the default variants ran.");
    wanted = [];
  }
  const defaults = recorded.length === 0 && defaultPrompt ? [defaultPrompt] : recorded;
  if (wanted.length === 0) wanted = defaults.map((reference) => ({ reference, cwd }));
  if (wanted.length === 0) return { variants: [], gated: new Set(), problems: [nothingAnswers(cases)], notes };

  const variants: Variant[] = [];
  const nameOfPath = new Map<string, string>();
  for (const setting of wanted) {
    try {
      const variant = toVariant(setting, recorded, settings);
      if (!variant)
        problems.push(unknownVariant(setting as VariantReference, [...recorded, ...BUILTIN_PROMPTS.keys()]));
      else if (variants.some(({ name }) => name === variant.name)) {
        problems.push(
          `variants: two variants are named "${variant.name}". Remove one, or name it differently in the config.`,
        );
      } else variants.push(variant);
      if (variant && isReference(setting)) nameOfPath.set(setting.reference, variant.name);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems);
    }
  }

  notes.push(...new Set(variants.filter(isPrompt).flatMap(({ warnings = [] }) => warnings)));
  const names = variants.map(({ name }) => name);
  const asked = settings['gate-variants'].map((name) => nameOfPath.get(name) ?? name);
  const gated = asked.filter((name) => names.includes(name));
  // The config may gate a variant that was not picked. But a misspelt name must never leave a variant ungated.
  const isOverridden = !given.has('gate-variants') && (isOtherSet || given.has('variants'));
  const known = [...settings.configuredNames, ...recorded, ...BUILTIN_PROMPTS.keys()];
  const isExcused = (name: string) => isOverridden && (gated.length === 0 || known.includes(name));
  const unknown = problems.length > 0 ? [] : asked.filter((name) => !names.includes(name) && !isExcused(name));
  for (const name of unknown) {
    problems.push(
      `gate-variants: "${name}" is not among the variants that run (${listSome(names, 12)}).${didYouMean(name, names)}`,
    );
  }
  return { variants, gated: new Set(gated.length > 0 ? gated : names), problems, notes };
}
