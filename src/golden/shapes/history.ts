import { passageIdAt, type Turn } from '../../model/case.js';
import { Fault } from '../file-log.js';
import { unpacked } from '../formats/list-cell.js';
import { isMapping, kindOf, type Value } from '../formats/value.js';
import type { Picked } from './columns.js';
import { type PassageRules, readPassages } from './passages.js';

const ROLES: readonly Turn['role'][] = ['user', 'assistant', 'system'];

export const hasRoles = (value: Value): boolean =>
  Array.isArray(value) && value.some((item) => isMapping(item) && item.has('role'));

export function readHistory({ path, value }: Picked, rules: PassageRules): Turn[] {
  const items = unpacked(value);
  if (!Array.isArray(items)) throw new Fault(`"${path}" is ${kindOf(items)}. Write a list of {role, content}.`);
  return items.map((item, index) => {
    const [name, content, passages] = ['role', 'content', 'passages'].map((key) => isMapping(item) && item.get(key));
    const role = ROLES.find((each) => each === name);
    if (role === undefined || typeof content !== 'string') {
      throw new Fault(`turn ${index + 1} of "${path}" is not a turn. Write {role: user or assistant, content: text}.`);
    }
    const idAt = (at: number) => `T${index + 1}-${passageIdAt(at)}`;
    return { role, content, ...(passages && { passages: readPassages({ path, value: passages }, rules, idAt) }) };
  });
}
