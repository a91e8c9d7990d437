import type { Label } from '../model/case.js';
import { didYouMean } from '../text/nearest.js';
import { excerpt } from '../text/wording.js';
import type { Picked } from './columns.js';
import { Fault } from './findings.js';
import { parseCell } from './list-cell.js';
import { kindOf, Mapping } from './value.js';

/** Spreadsheets write TRUE and FALSE in the user's language. */
const YES = /^(true|yes|y|t|on|1|1\.0|wahr|vrai|verdadero)$/i;
const NO = /^(false|no|n|f|off|0|0\.0|falsch|faux|falso)$/i;
const LABELS: readonly Label[] = ['faithful', 'unfaithful'];

export function asText({ path, value }: Picked): string {
  if (typeof value === 'string') return value;
  const isParts = Array.isArray(value) && (value.length === 1 || path.includes('[]'));
  if (isParts && value.every((part) => typeof part === 'string')) return value.join('\n');
  throw new Fault(
    `"${path}" is ${kindOf(value)}, not text. Put it in quotes, or point "fields" at the text within it.`,
  );
}

export function asBoolean(picked: Picked): boolean {
  const text = asText(picked).trim();
  if (YES.test(text) || NO.test(text)) return YES.test(text);
  throw new Fault(`"${picked.path}" is "${excerpt(text, 40)}". Write true or false.`);
}

export function asWaiver(picked: Picked): string | undefined {
  const text = asText(picked).trim();
  if (YES.test(text))
    throw new Fault(`"${picked.path}" is "${text}". Write the reason instead: reviewers are shown it.`);
  return NO.test(text) ? undefined : text;
}

export function asLabel(picked: Picked): Label {
  const text = asText(picked).trim();
  const label = LABELS.find((each) => each === text.toLowerCase());
  if (label !== undefined) return label;
  const shown = excerpt(text, 40);
  throw new Fault(`"${picked.path}" is "${shown}".${didYouMean(shown, LABELS)} Write faithful or unfaithful.`);
}

/** Tags or passage ids: a list, a list in one cell, or text separated by commas, semicolons, bars or line breaks. */
export function asNames({ path, value }: Picked): string[] {
  const cell = typeof value === 'string' ? parseCell(value) : undefined;
  if (cell?.kind === 'broken') throw new Fault(`"${path}" holds a broken list. Write it as JSON: ["first", "second"].`);
  const list = cell?.kind === 'parsed' ? cell.value : value;
  const items = typeof list === 'string' ? list.replace(/^\s*\[([^[\]]*)\]\s*$/, '$1').split(/[,;|\n]/) : [list].flat();
  return items.flatMap((item) => {
    const name = item instanceof Mapping ? item.get('id') : item;
    if (typeof name === 'string' || name === null) return name?.trim() || [];
    throw new Fault(`"${path}" holds ${kindOf(item)}. Write a list of names, such as [first, second].`);
  });
}

/** Answers by variant name. One that is null was not recorded. */
export function asAnswers({ path, value }: Picked): [string, string][] {
  const cell = typeof value === 'string' ? parseCell(value) : undefined;
  const answers = cell?.kind === 'parsed' ? cell.value : value;
  if (!(answers instanceof Mapping)) {
    throw new Fault(`"${path}" is ${kindOf(answers)}. Write {variant: answer, ...}, or use "answer" for a single one.`);
  }
  return [...answers].flatMap(([name, answer]) =>
    answer === null ? [] : [[name.trim(), asText({ path: `${path}.${name}`, value: answer })]],
  );
}
