import { dirname, relative } from 'node:path';
import { InputFault } from '../input/fault.js';
import { findFiles } from '../input/files/find.js';
import { LIMITS } from '../input/limits.js';
import { forwardSlashes } from '../io/paths.js';
import { count, excerpt } from '../text/wording.js';
import { type GoldenFile, isBinary } from './files/find.js';
import type { ReferencedFiles } from './files/referenced.js';
import { type FileCases, type FileOptions, readGoldenFile, unreadFile } from './read-file.js';
import { SCRIPT } from './shapes/promptfoo.js';

/** The real paths of the files that a promptfoo config names. They are held to the same folders as passages. */
async function testFilesAt(pattern: string, config: GoldenFile, referenced: ReferencedFiles): Promise<string[]> {
  const refuse = (why: string) => new InputFault(`its tests are kept in ${excerpt(pattern, 100)}: ${why}`);
  if (SCRIPT.test(pattern) || pattern.includes('://'))
    throw refuse('only files of data are read. Save the tests as one.');
  const isGlob = /[*?{]/.test(pattern);
  try {
    if (!isGlob) return [referenced.locate(pattern, config.real)];
    referenced.locate(dirname(pattern.replace(/[*?{].*/s, 'x')), config.real);
    const { paths } = await findFiles(pattern, dirname(config.real));
    if (paths.length === 0) throw new InputFault('no file matches. Write its path relative to this file.');
    return paths.map((path) => referenced.locate(path, config.real));
  } catch (error) {
    throw error instanceof InputFault ? refuse(error.message) : error;
  }
}

/**
 * A folder often holds a workbook beside the text file that was exported from it, or one that has nothing to do with
 * the cases. Unless it was named, it gives way.
 */
function withoutSpareWorkbooks(results: readonly FileCases[]): FileCases[] {
  const isOptional = ({ file }: FileCases) => isBinary(file.name) && !file.isNamed;
  if (!results.some(isOptional)) return [...results];
  const others = results.filter((result) => !isOptional(result)).flatMap(({ drafts }) => drafts);
  const fileOf = new Map(others.map(({ query, file }) => [query.trim(), file]));
  return results.map((result) => {
    if (!isOptional(result) || others.length === 0) return result;
    const twin = result.drafts.map(({ query }) => fileOf.get(query.trim())).find(Boolean);
    const [problem] = result.drafts.length === 0 ? result.log.problems : [];
    if (twin === undefined && problem === undefined) return result;
    const spare = unreadFile(result.file);
    if (problem) spare.log.warnings.push(problem);
    else
      spare.log.warn(
        `not read, since ${twin} has some of the same questions. Remove one, or name this file in "golden".`,
      );
    return spare;
  });
}

/** Reads each file once, and after a promptfoo config the files that hold its tests. Past the limit on cases, none is read. */
export async function readGoldenFiles(
  files: readonly GoldenFile[],
  options: FileOptions,
  cwd: string,
): Promise<{ read: FileCases[]; refusal?: string }> {
  const results = new Map<string, FileCases>();
  const included = new Set<string>();
  let total = 0;

  async function read(file: GoldenFile, config?: FileOptions['config']): Promise<void> {
    const result = await readGoldenFile(file, { ...options, config });
    // A file that was read by itself is read again as a config's tests, with that config's defaults.
    total += result.drafts.length - (results.get(file.real)?.drafts.length ?? 0);
    results.set(file.real, result);
    for (const tests of result.testFiles) {
      let paths: string[] = [];
      try {
        paths = await testFilesAt(tests.pattern, file, options.referenced);
      } catch (error) {
        if (!(error instanceof InputFault)) throw error;
        if (file.isNamed || result.drafts.length > 0) result.log.problem(error.message, tests.config.line);
        else result.log.warn(error.message);
      }
      for (const real of paths) {
        if (real === file.real || included.has(real) || total > LIMITS.cases) continue;
        included.add(real);
        const name = files.find((each) => each.real === real)?.name ?? forwardSlashes(relative(cwd, real));
        await read({ name, real, isNamed: true }, tests.config);
      }
    }
  }

  for (const file of files) {
    if (!results.has(file.real)) await read(file);
    if (total <= LIMITS.cases) continue;
    return {
      read: [],
      refusal: `${file.name}: with this file the set has more than ${count(LIMITS.cases, 'case')}. Use fewer.`,
    };
  }
  return { read: withoutSpareWorkbooks([...results.values()]) };
}
