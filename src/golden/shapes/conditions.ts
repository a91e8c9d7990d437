import { unpacked } from '../../input/literal.js';
import { type Path, simplified } from '../../input/path.js';
import { isPlaceholder, type Value } from '../../input/value.js';
import { excerpt } from '../../text/wording.js';
import { asBoolean, flagIn } from './field-values.js';

/** A yes or no that `fields` works out from a column: `not out_of_scope`, `type == factual`, `type != refusal|trap`. */
export interface Condition {
  path: Path;
  holds(value: Value | undefined): boolean;
  /** The column's value in words, as in `"status" is "timeout"`. */
  describe(value: Value | undefined): string;
}

const NEGATION = /^(?:not\s+|!\s*)(.+)$/i;
const COMPARISON = /^([^!=]+)(!=|==?)(.+)$/;

/** TRUE, yes and 1 are one value, and so are `Out of scope` and `out_of_scope`. */
const comparable = (text: string): string => String(flagIn(text) ?? simplified(text.replace(/^\s*['"]|['"]\s*$/g, '')));

/** A `*` at either end stands for any text. */
function fits(name: string, pattern: string): boolean {
  const text = pattern.replace(/^\*|\*$/g, '');
  if (pattern.startsWith('*')) return pattern.endsWith('*') ? name.includes(text) : name.endsWith(text);
  return pattern.endsWith('*') ? name.startsWith(text) : name === text;
}

function namesIn(value: Value | undefined): string[] {
  const items = [unpacked(value ?? null)].flat().filter((item) => typeof item === 'string');
  return items.flatMap((item) => [item, ...item.split(/[,;|]/)]);
}

export function conditionIn(written: string): Condition | undefined {
  const [, left, operator, right] = COMPARISON.exec(written) ?? [];
  const path = (left ?? NEGATION.exec(written)?.[1])?.trim();
  if (path === undefined) return undefined;
  const describe = (value: Value | undefined) => `"${path}" is "${excerpt(namesIn(value)[0] ?? '', 200)}"`;
  if (right === undefined) {
    return { path, describe, holds: (value) => !value || isPlaceholder(value) || !asBoolean({ path, value }) };
  }
  const wanted = right.split('|').map(comparable);
  const isWanted = (name: string) => name !== '' && wanted.some((pattern) => fits(name, pattern));
  const matches = (value: Value | undefined) => namesIn(value).some((name) => isWanted(comparable(name)));
  return { path, describe, holds: (value) => matches(value) !== (operator === '!=') };
}

/** The column that an entry of `fields` reads. */
export const columnOf = (written: string): Path => conditionIn(written)?.path ?? written;
