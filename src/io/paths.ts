import { isAbsolute, relative, sep } from 'node:path';

/** Paths in reports and globs read the same on every system. */
export const forwardSlashes = (path: string): string => path.replaceAll(sep, '/');

export function isWithin(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return steps !== '..' && !steps.startsWith(`..${sep}`) && !isAbsolute(steps);
}
