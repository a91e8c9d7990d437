import { indexById } from '../model/grouped.js';
import { INLINE, placeOf } from '../model/place.js';
import type { Check, Report, Status } from '../model/report.js';
import { isScored, type VariantResult } from '../model/result.js';
import { listSome } from '../text/wording.js';
import { findExamples } from './examples.js';
import { describeFinding, type Finding, listFindings } from './findings.js';
import { headline } from './headline.js';
import { junitXml, type Reader, type TestCase } from './junit-xml.js';
import { plainText } from './plain-text.js';
import { describeTally } from './tally.js';

const PROBLEMS = { passed: undefined, failed: 'failure', incomplete: 'error', skipped: 'skipped' } as const;

/** Some viewers show only the message and others only the text, so the text repeats it. */
function testOf(name: string, outcome: Status, message: string, more: readonly string[] = []): TestCase {
  const kind = PROBLEMS[outcome];
  return { name, problem: kind && { kind, message }, output: [message, ...more].filter(Boolean).join('\n') };
}

/** An overridden failure is no pass, but must not turn red a job that reads this file. */
function overridden(test: TestCase, { overridden: label }: Report): TestCase {
  if (label === undefined || !test.problem || test.problem.kind === 'skipped') return test;
  const why = `Overridden by the label "${label}".`;
  return {
    ...test,
    problem: { kind: 'skipped', message: `${why} ${test.problem.message}` },
    output: `${why}\n${test.output}`,
  };
}

function findingLines(finding: Finding, report: Report): string[] {
  const { facts, points, minor } = describeFinding(finding, report);
  const minors = minor.map((point) => ({ ...point, label: `${point.label} (minor)` }));
  return [facts.join(', '), ...plainText([...points, ...minors])];
}

/** Why a case's test does not pass, in one line. */
function failureMessage({ limit }: Check, finding: Finding | undefined): string {
  const [change] = finding?.changes ?? [];
  return change && finding?.result.state === 'broken' ? `Broken: ${change.label}.` : `Breaks ${limit}.`;
}

/** A flawed answer is a failing test only where it breaks a limit by itself, so that a viewer agrees with the gate. */
function caseTests(variant: VariantResult, findings: readonly Finding[], report: Report): TestCase[] {
  const cases = indexById(report.cases);
  const found = new Map(findings.filter((each) => each.variant === variant).map((each) => [each.result.id, each]));
  const broken = new Map<string, Check>(
    report.checks
      .filter((check) => check.variant === variant.name && check.outcome !== 'passed')
      .flatMap((check) => check.cases.map((id) => [id, check] as const)),
  );
  return variant.cases.map((result) => {
    const [check, finding, goldenCase] = [broken.get(result.id), found.get(result.id), cases.get(result.id)];
    const outcome = check?.outcome ?? (isScored(result) ? 'passed' : 'skipped');
    const message = isScored(result) ? (check ? failureMessage(check, finding) : '') : result.error;
    const place = goldenCase && (message || finding) ? [`At ${placeOf(goldenCase)}`] : [];
    const state = isScored(result) && result.state ? [result.state] : [];
    const test = testOf(result.id, outcome, message, [...(finding ? findingLines(finding, report) : state), ...place]);
    return { ...test, file: goldenCase?.file === INLINE ? undefined : goldenCase?.file };
  });
}

/** A limit on a measure fails with no case failing, so it names those that weigh most on it. */
function checkTest({ variant: name, limit, outcome, message, measure }: Check, report: Report): TestCase {
  const variant = report.variants.find((each) => each.name === name);
  const examples = variant && measure && outcome === 'failed' ? [...findExamples(variant, report)] : [];
  const ids = examples.filter(([, { metrics }]) => metrics.has(measure ?? '')).map(([id]) => id);
  return testOf(`${name}: ${limit}`, outcome, message, ids.length > 0 ? [`See the cases ${listSome(ids, 10)}.`] : []);
}

export function renderJunit(report: Report, reader: Reader = 'any'): string {
  const { title, why, more } = headline(report);
  const findings = listFindings(report);
  const gate = [
    testOf('verdict', report.status, `${title}: ${why}`, [...more, ...describeTally(report)]),
    // Viewers hide what a passing test says, and JUnit has no warnings.
    ...(report.cautions ?? []).map((caution, index) => testOf(`warning ${index + 1}`, 'skipped', caution)),
    ...report.checks.map((check) => checkTest(check, report)),
  ];
  const suites = [
    { name: 'faithgate', tests: gate },
    ...report.variants
      .filter(({ cases }) => cases.length > 0)
      .map((variant) => ({ name: `faithgate.${variant.name}`, tests: caseTests(variant, findings, report) })),
  ];
  return junitXml(
    suites.map(({ name, tests }) => ({ name, tests: tests.map((test) => overridden(test, report)) })),
    reader,
  );
}
