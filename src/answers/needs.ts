import type { Case } from '../model/case.js';
import { placeOf } from '../model/place.js';
import type { Endpoint } from '../settings/sources.js';
import { didYouMean } from '../text/nearest.js';
import { count, listSome } from '../text/wording.js';
import { REQUEST_NAMES, requestPlaceholders, unsendable } from './pipeline/url/request.js';
import { type Placeholder, PROMPT_NAMES, type Vars, variable, varsOf } from './template.js';
import { isPrompt, type Variant } from './variant.js';

/** A case with the variables that it will be asked with. */
type Filled = Case & { vars: Vars };

/** Names the first case with a fault and counts the others, since one cause usually lies behind all of them. */
function aboutCases([first, ...others]: readonly Case[], fault: string): string[] {
  if (!first) return [];
  const more = others.length > 0 ? ` This goes for ${count(others.length, 'other case')} too.` : '';
  return [`${placeOf(first)}: case "${first.id}" ${fault}${more}`];
}

function unfilled(placeholders: readonly Placeholder[], builtIn: readonly string[], cases: readonly Filled[]) {
  return placeholders.flatMap(({ name, written, place }) => {
    if (builtIn.includes(name)) return [];
    const lacking = cases.filter(({ vars }) => variable(vars, name) === undefined);
    if (lacking.length === 0 || lacking.length < cases.length) {
      const fix = 'Add it to the "vars" of the case, or give it a default under "vars" in the config.';
      return aboutCases(lacking, `has no value for ${written}, which ${place} uses. ${fix}`);
    }
    const known = [...new Set([...builtIn, ...cases.flatMap(({ vars }) => Object.keys(vars))])];
    const shown = known.map((each) => `{{${each}}}`);
    return (
      `${place}: unknown placeholder ${written}. Use one of ${listSome(shown, 12)}, ` +
      `or give it a value under "vars" in the cases or the config.${didYouMean(name, known)}`
    );
  });
}

function endpointNeeds(name: string, endpoint: Endpoint, cases: readonly Filled[]): string[] {
  if (!('url' in endpoint)) return [];
  const placeholders = requestPlaceholders(endpoint, name);
  const unknown = unfilled(placeholders, REQUEST_NAMES, cases);
  if (unknown.length > 0 || placeholders.length === 0) return unknown;
  const faults = cases.map((each) => unsendable(endpoint, each));
  const fault = faults.find((each) => each !== undefined);
  const affected = cases.filter((_, index) => fault !== undefined && faults[index] === fault);
  return aboutCases(affected, `cannot be sent to ${name}: ${fault}`);
}

/** What the prompts and requests of a run need from its cases and do not get. Checked before anything is sent. */
export function answerProblems(
  cases: readonly Case[],
  variants: readonly Variant[],
  settings: { vars?: Readonly<Record<string, unknown>>; retriever?: Endpoint },
): string[] {
  if (variants.every(({ kind }) => kind === 'recorded')) return [];
  const filled = cases.map((each) => ({ ...each, vars: varsOf(each, settings.vars) }));
  const problems = variants.flatMap((variant) => {
    if (variant.kind === 'pipeline') return endpointNeeds(`variant "${variant.name}"`, variant.endpoint, filled);
    return isPrompt(variant) ? unfilled(variant.placeholders, PROMPT_NAMES, filled) : [];
  });
  if (settings.retriever && variants.some(isPrompt)) {
    problems.push(...endpointNeeds('retriever', settings.retriever, filled));
  }
  return [...new Set(problems)];
}
