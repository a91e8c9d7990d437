import * as z from 'zod';
import { InputError } from '../text/input-error.js';

/** Checks an argument, since JavaScript callers have no compiler to warn them. `whole` is what to call it. */
export function parse<T>(schema: z.ZodType<T>, value: unknown, where: string, whole: string): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new InputError(
    parsed.error.issues.map(({ path, message }) => {
      const subject = path.length > 0 ? `"${z.core.toDotPath(path)}"` : whole;
      return `${where}: ${subject} ${message}${/[.?]$/.test(message) ? '' : '.'}`;
    }),
  );
}
