import { indexCases } from '../model/case.js';
import { isSupported } from '../model/claim.js';
import type { Check, Report } from '../model/report.js';
import type { CaseResult, VariantResult } from '../model/result.js';
import { isScored } from '../model/result.js';
import { formatScore } from '../text/wording.js';
import { contradiction, verdictLabel } from './findings.js';
import { headline } from './headline.js';

type Problem = 'failure' | 'error' | 'skipped';

interface TestCase {
  name: string;
  file?: string;
  problem?: { kind: Problem; message: string };
  output?: string;
}

const PROBLEMS = { passed: undefined, failed: 'failure', incomplete: 'error', skipped: 'skipped' } as const;

/** XML 1.0 has no way to write most control characters, so they are replaced. */
const escaped = (text: string): string =>
  text
    .toWellFormed()
    .replace(/[^\P{Cc}\n\t\r]|[\ufffe\uffff]/gu, '\ufffd')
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

function testCase({ name, file, problem, output = '' }: TestCase, classname: string): string {
  const open = `    <testcase${attributes({ classname, name, file, time: 0 })}`;
  if (!problem && output === '') return `${open}/>`;
  const tag = problem?.kind ?? 'system-out';
  const body = problem?.kind === 'skipped' ? '' : escaped(output);
  return `${open}>\n      <${tag}${attributes({ message: problem?.message })}>${body}</${tag}>\n    </testcase>`;
}

function testOf(name: string, outcome: keyof typeof PROBLEMS, message: string, output = message): TestCase {
  const kind = PROBLEMS[outcome];
  return { name, problem: kind && { kind, message }, output };
}

function details(result: CaseResult): string {
  if (!isScored(result)) return result.error;
  const claims = result.claims
    .filter((claim) => !isSupported(claim))
    .map((claim) => {
      const against = contradiction(claim);
      return `${verdictLabel(claim)}: ${claim.claim}${against ? `\n  ${against.passage}: ${against.text}` : ''}`;
    });
  return result.score < 1
    ? [`Score ${formatScore(result.score)}${result.status === 'refused' ? ' (refused)' : ''}`, ...claims].join('\n')
    : '';
}

/** A flawed answer is a failing test only where it breaks a limit by itself, so that a viewer agrees with the gate. */
function caseTests(variant: VariantResult, report: Report): TestCase[] {
  const cases = indexCases(report.cases);
  const broken = new Map<string, Check>(
    report.checks
      .filter((check) => check.variant === variant.name)
      .flatMap((check) => check.cases.map((id) => [id, check] as const)),
  );
  return variant.cases.map((result) => {
    const check = broken.get(result.id);
    const outcome = check?.outcome ?? (isScored(result) ? 'passed' : 'skipped');
    const message = isScored(result) ? `Breaks ${check?.limit}.` : result.error;
    return { ...testOf(result.id, outcome, message, details(result)), file: cases.get(result.id)?.file };
  });
}

export function renderJunit(report: Report): string {
  const { title, why, more } = headline(report);
  const verdict = testOf('verdict', report.status, `${title}: ${why}`, [why, ...more].join('\n'));
  const checks = report.checks.map(({ variant, limit, outcome, message }) =>
    testOf(`${variant}: ${limit}`, outcome, message),
  );
  const suites = [
    { name: 'faithgate', tests: [verdict, ...checks] },
    ...report.variants
      .filter(({ cases }) => cases.length > 0)
      .map((variant) => ({ name: `faithgate.${variant.name}`, tests: caseTests(variant, report) })),
  ];
  const { skipped: _, ...totals } = tally(suites.flatMap(({ tests }) => tests));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes({ name: 'faithgate', ...totals, time: 0 })}>`,
    ...suites.flatMap(({ name, tests }) => [
      `  <testsuite${attributes({ name, ...tally(tests), time: 0 })}>`,
      ...tests.map((test) => testCase(test, name)),
      '  </testsuite>',
    ]),
    '</testsuites>\n',
  ].join('\n');
}
