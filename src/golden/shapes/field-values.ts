import type * as z from 'zod';
import { InputFault } from '../../input/fault.js';
import { parseCell, unpacked } from '../../input/literal.js';
import { describeKind, isMapping, isPlaceholder, Mapping, toJson, toPlain, type Value } from '../../input/value.js';
import { parseJson } from '../../io/decode.js';
import type { Label } from '../../model/case.js';
import { type CaseRule, ownRulesSchema, toCaseRule } from '../../model/case-rule.js';
import { didYouMean } from '../../text/nearest.js';
import { excerpt } from '../../text/wording.js';
import type { Picked } from './picked.js';

/** Spreadsheets write TRUE and FALSE in the user's language. */
const YES = /^(true|yes|y|t|on|1|1\.0|wahr|vrai|verdadero)$/i;
const NO = /^(false|no|n|f|off|0|0\.0|falsch|faux|falso)$/i;
/** Words that are text in any other column, but give no reason for a waiver. */
const NO_REASON = /^((no|not|never) waive[dr]?|not (set|available)|empty|blank|missing|unknown|nein|non)$/i;
const LABELS: readonly Label[] = ['faithful', 'unfaithful'];

/** Undefined for anything but a way of writing true or false. */
export function flagIn(value: Value | undefined): boolean | undefined {
  const text = typeof value === 'string' ? value.trim() : '';
  return YES.test(text) || NO.test(text) ? YES.test(text) : undefined;
}

export function asText({ path, value }: Picked): string {
  if (typeof value === 'string') return value;
  const isParts = Array.isArray(value) && (value.length === 1 || path.includes('[]'));
  if (isParts && value.every((part) => typeof part === 'string')) return value.join('\n');
  throw new InputFault(
    `"${path}" is ${describeKind(value)}, not text. Put it in quotes, or point "fields" at the text within it.`,
  );
}

/** MongoDB exports an id as {$oid: ...}. */
export const asId = ({ path, value }: Picked): string =>
  asText({ path, value: (isMapping(value) && value.get('$oid')) || value }).trim();

export function asBoolean(picked: Picked): boolean {
  const text = asText(picked);
  const flag = flagIn(text);
  if (flag !== undefined) return flag;
  throw new InputFault(`"${picked.path}" is "${excerpt(text, 40)}". Write true or false.`);
}

export function asWaiver(picked: Picked): string | undefined {
  const text = asText(picked).trim();
  if (YES.test(text))
    throw new InputFault(`"${picked.path}" is "${text}". Write the reason instead: reviewers are shown it.`);
  const words = text.replace(/[^\p{L}\p{N}]+/gu, ' ').trim();
  return NO.test(text) || NO_REASON.test(words) || isPlaceholder(words) ? undefined : text;
}

export function asLabel(picked: Picked): Label {
  const text = asText(picked).trim();
  const label = LABELS.find((each) => each === text.toLowerCase());
  if (label !== undefined) return label;
  const shown = excerpt(text, 40);
  throw new InputFault(`"${picked.path}" is "${shown}".${didYouMean(shown, LABELS)} Write faithful or unfaithful.`);
}

/** Tags or passage ids: a list, a list in one cell, or text separated by commas, semicolons, bars or line breaks. */
export function asNames({ path, value }: Picked): string[] {
  const cell = typeof value === 'string' ? parseCell(value) : undefined;
  if (cell?.kind === 'broken')
    throw new InputFault(`"${path}" holds a broken list. Write it as JSON: ["first", "second"].`);
  const list = cell?.kind === 'parsed' ? cell.value : value;
  const items = typeof list === 'string' ? list.replace(/^\s*\[([^[\]]*)\]\s*$/, '$1').split(/[,;|\n]/) : [list].flat();
  return items.flatMap((item) => {
    const name = item instanceof Mapping ? item.get('id') : item;
    if (typeof name === 'string' || name === null) return name?.trim() || [];
    throw new InputFault(`"${path}" holds ${describeKind(item)}. Write a list of names, such as [first, second].`);
  });
}

/** Answers by variant name. One that is null was not recorded. */
export function asAnswers({ path, value }: Picked): [string, string][] {
  const answers = unpacked(value);
  if (!(answers instanceof Mapping)) {
    throw new InputFault(
      `"${path}" is ${describeKind(answers)}. Write {variant: answer, ...}, or use "answer" for a single one.`,
    );
  }
  return [...answers].flatMap(([name, answer]) =>
    answer === null ? [] : [[name.trim(), asText({ path: `${path}.${name}`, value: answer })]],
  );
}

/** A value that is not text reaches prompts and pipelines as JSON. One that is null has no value. */
export function asVars({ path, value }: Picked): [string, string][] {
  const vars = unpacked(value);
  if (!isMapping(vars)) throw new InputFault(`"${path}" is ${describeKind(vars)}. Write {name: value, ...}.`);
  return [...vars].flatMap(([name, item]) =>
    item === null ? [] : [[name, typeof item === 'string' ? item : toJson(item)]],
  );
}

function textsIn({ path, value }: Picked): string[] {
  const list = unpacked(value);
  return (Array.isArray(list) ? list : [value]).flatMap((item) => {
    if (item !== null && typeof item !== 'string') {
      throw new InputFault(`"${path}" holds ${describeKind(item)}, not text. Put text that holds ": " in quotes.`);
    }
    return item === null || isPlaceholder(item) ? [] : item;
  });
}

/** A list, or text with a fact on each line or between bars. Commas belong to the facts. */
export function asFacts(picked: Picked): string[] {
  const isList = Array.isArray(unpacked(picked.value));
  const facts = textsIn(picked).flatMap((text) => (isList ? text : text.split(/[\n|]/)));
  return facts.flatMap((fact) => (isList ? fact : fact.replace(/^\s*([-*•]|\d+[.)])\s+/, '')).trim() || []);
}

/** Ragas keeps a list of references. */
export const asReference = (picked: Picked): string | undefined => textsIn(picked).join('\n') || undefined;

/** Nothing depends on it, so no way of writing it is a problem. */
export const asOrigin = ({ value }: Picked): string => (typeof value === 'string' ? value : toJson(value));

/** Whether a value is surely meant as rules, however they are mistyped. */
export const namesARule = (value: Value): boolean =>
  [unpacked(value)]
    .flat()
    .some((item) => isMapping(item) && [...item.keys()].some((key) => /^(never|always)/i.test(key)));

/** One rule, or a list of them. */
export function asRules({ path, value }: Picked): CaseRule[] {
  const { data, error } = ownRulesSchema.safeParse([toPlain(unpacked(value))].flat());
  if (data) return data.map(toCaseRule);
  const [issue] = error.issues;
  const steps = issue?.path.map((key) => (typeof key === 'number' ? ` item ${key + 1}` : ` "${String(key)}"`)).join('');
  throw new InputFault(`"${path}"${steps} ${issue?.message}`.replace(/(?<![.?])$/, '.'));
}

/** For a field that has no reader of its own: whatever its schema takes, from text, a list or an object. */
export function asDeclared(schema: z.ZodType): (picked: Picked) => unknown {
  return ({ path, value }) => {
    const opened = unpacked(value);
    const tries = [toPlain(value), toPlain(opened), parseJson(toJson(opened)), flagIn(value), [toPlain(value)]];
    const results = tries.filter((each) => each !== undefined).map((each) => schema.safeParse(each));
    const fit = results.find(({ success }) => success);
    if (fit) return fit.data;
    throw new InputFault(`"${path}" cannot be read: ${results[0]?.error?.issues[0]?.message}.`);
  };
}
