import { grouped } from '../model/grouped.js';

type Problem = 'failure' | 'error' | 'skipped';

export interface TestCase {
  name: string;
  file?: string;
  problem?: { kind: Problem; message: string };
  output: string;
}

interface Suite {
  name: string;
  tests: readonly TestCase[];
}

/** GitLab reads `file` only on a test case, and Jenkins's schema allows it only on a suite. */
export type Reader = 'gitlab' | 'any';

/** XML 1.0 has no way to write most control characters, so they are replaced. Viewers would obey an attachment tag. */
const escaped = (text: string): string =>
  text
    .toWellFormed()
    .replace(/[^\P{Cc}\n\t\r]|[\ufffe\uffff]/gu, '\ufffd')
    .replaceAll('[[ATTACHMENT|', '[[ ATTACHMENT|')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

function attributes(values: Readonly<Record<string, string | number | undefined>>): string {
  return Object.entries(values)
    .map(([name, value]) =>
      value === undefined ? '' : ` ${name}="${escaped(String(value)).replaceAll('\n', '&#10;')}"`,
    )
    .join('');
}

function tally(tests: readonly TestCase[]) {
  const counted = (kind: Problem) => tests.filter(({ problem }) => problem?.kind === kind).length;
  return { tests: tests.length, failures: counted('failure'), errors: counted('error'), skipped: counted('skipped') };
}

function testCase({ name, file, problem, output }: TestCase, classname: string, reader: Reader): string {
  const open = `    <testcase${attributes({ classname, name, file: reader === 'gitlab' ? file : undefined, time: 0 })}`;
  if (!problem && output === '') return `${open}/>`;
  const tag = problem?.kind ?? 'system-out';
  return `${open}>\n      <${tag}${attributes({ message: problem?.message })}>${escaped(output)}</${tag}>\n    </testcase>`;
}

/** One suite for each file that the tests come from. */
function byFile({ name, tests }: Suite): (Suite & { file?: string })[] {
  return [...grouped(tests, ({ file }) => file)].map(([file, inFile]) => ({ name, file, tests: inFile }));
}

export function junitXml(suites: readonly Suite[], reader: Reader): string {
  const { skipped: _, ...totals } = tally(suites.flatMap(({ tests }) => tests));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes({ name: 'faithgate', ...totals, time: 0 })}>`,
    ...suites
      .flatMap(byFile)
      .flatMap(({ name, file, tests }) => [
        `  <testsuite${attributes({ name, ...tally(tests), time: 0, file })}>`,
        ...tests.map((test) => testCase(test, name, reader)),
        '  </testsuite>',
      ]),
    '</testsuites>\n',
  ].join('\n');
}
