// Users' regular expressions. They run under a time limit, since JavaScript's engine backtracks.
import { createContext, Script } from 'node:vm';

/** A sound pattern needs microseconds, and one that backtracks without bound needs years, so load decides nothing. */
const TIME_LIMIT_MS = 2000;
const TRIAL_REPEATS = 48;

const CALL = new Script('work()');
const sandbox = createContext({});

/** Undefined if the work had to be stopped. */
export function withinTimeLimit<Value>(work: () => Value): { value: Value } | undefined {
  sandbox.work = work;
  try {
    return { value: CALL.runInContext(sandbox, { timeout: TIME_LIMIT_MS }) };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined;
    throw error;
  }
}

/** The flag `u` refuses two habits that other engines allow: needless escapes such as `\-`, and `[\w-.]`. */
const inStrictSyntax = (source: string): string =>
  source.replace(/\\(?:([dsw])-|([-!"#%&',:;<=>@_`~ ])|.)/gis, (written, set?: string, sign?: string) => {
    if (set) return `\\${set}\\x2d`;
    return sign ? `\\x${sign.charCodeAt(0).toString(16)}` : written;
  });

/** Also takes `/text/i` and `(?i)text`, which would otherwise match nothing or be refused. Throws if it is invalid. */
export function compilePattern(written: string): RegExp {
  const form =
    /^\/(?<source>.+)\/(?<flags>[gimsu]*)$/s.exec(written) ?? /^\(\?(?<flags>[ims]+)\)(?<source>.*)$/s.exec(written);
  const { source = written, flags = '' } = form?.groups ?? {};
  return new RegExp(inStrictSyntax(source), [...new Set(`${flags.replace('g', '')}mu`)].join(''));
}

/** Each group that the pattern repeats, with its quantifier. */
function repeatedGroups(source: string): string[] {
  const starts: number[] = [];
  const groups: string[] = [];
  for (const { 0: token, index } of source.matchAll(/\\.|\[(?:\\.|[^\]\\])*\]|\(|\)(?:[*+]|\{[\d,]+\})?/gs)) {
    if (token === '(') starts.push(index);
    if (!token.startsWith(')')) continue;
    const start = starts.pop();
    if (token.length > 1) groups.push(source.slice(start, index + token.length));
  }
  return groups;
}

/** Tries each repeated group on long runs of what it could match, and makes it fail at their end. */
function backtracksForEver({ source, flags }: RegExp): boolean {
  // A group that refers to another does not compile alone, and is left to the time limit of the run.
  const groups = repeatedGroups(source).filter((group) => !/\\[1-9k]/.test(group));
  const tryGroup = (group: string) => {
    const failing = new RegExp(`^${group}(?!)`, flags.replace('m', ''));
    const pieces = new Set([...'aA1 \n', ...group, ...(group.match(/[\p{L}\p{N} ]+/gu) ?? [])]);
    for (const piece of pieces) failing.test(piece.repeat(TRIAL_REPEATS));
  };
  return groups.length > 0 && !withinTimeLimit(() => groups.forEach(tryGroup));
}

/** What is wrong with a pattern, as the end of a sentence about it. */
export function findPatternProblem(written: string): string | undefined {
  if (written.includes('\b')) return "has a backspace where you may have meant \\b. Put it in 'single quotes'";
  let pattern: RegExp;
  try {
    pattern = compilePattern(written);
  } catch (error) {
    return `must be a JavaScript regular expression (${(error as Error).message.split(': ').at(-1)})`;
  }
  if (backtracksForEver(pattern)) {
    return 'could run for ever, since a repeated group can match the same text in several ways. Write a+ in place of (a+)+';
  }
  return pattern.test('') && pattern.test('text') ? 'matches every answer. Write + in place of *' : undefined;
}
