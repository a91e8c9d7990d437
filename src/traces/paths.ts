import { decoded, type Fields, isFields } from './values.js';

/** OpenTelemetry has no lists of objects, so `documents.0.id` and `documents.1.id` stand for a list of two. */
function flattenedAt(fields: Fields, path: string): unknown {
  const prefix = `${path}.`;
  const items = new Map<number, Fields>();
  const rest: Fields = {};
  for (const key in fields) {
    if (!key.startsWith(prefix) || fields[key] === null) continue;
    const [, index, name = ''] = /^(?:(\d+)\.)?(.*)$/s.exec(key.slice(prefix.length)) ?? [];
    if (index === undefined) rest[name] = fields[key];
    else items.set(Number(index), Object.assign(items.get(Number(index)) ?? {}, { [name]: fields[key] }));
  }
  if (items.size > 0) return [...items].sort(([a], [b]) => a - b).map(([, item]) => item);
  return Object.keys(rest).length > 0 ? rest : undefined;
}

function follow(container: unknown, path: string): unknown {
  if (path === '') return container ?? undefined;
  const value = decoded(container);
  if (Array.isArray(value)) {
    const [, index, rest = ''] = /^(-?\d+)(?:\.(.*))?$/s.exec(path) ?? [];
    if (index !== undefined) return follow(value.at(Number(index)), rest);
    const found = value.flatMap((item) => follow(item, path) ?? []);
    return found.length === 0 && value.length > 0 ? undefined : found;
  }
  if (!isFields(value)) return undefined;
  // A key can hold dots itself, so the longest one that the path starts with is tried first.
  for (let end = path.length; end > 0; end = path.lastIndexOf('.', end - 1)) {
    const key = path.slice(0, end);
    const found = Object.hasOwn(value, key) ? follow(value[key], path.slice(end + 1)) : undefined;
    if (found !== undefined) return found;
  }
  return flattenedAt(value, path);
}

/** The value at a path such as `output.hits[].text`, whether the export nests it, flattens it or holds it as JSON text. */
export const pathIn = (value: unknown, path: string): unknown =>
  follow(value, path.includes('[') ? path.replace(/\[(-?\d+)\]/g, '.$1').replace(/\[\*?\]/g, '') : path);
