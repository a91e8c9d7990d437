import { expect, it, onTestFinished, vi } from 'vitest';
import { renderJunit } from '../../src/report/junit.js';
import { apiError } from '../fakes/anthropic.js';
import { flawed, jsonl, many, sound } from '../support/cases.js';
import { project } from '../support/project.js';

const problemsIn = (xml) =>
  [...xml.matchAll(/<testcase [^>]* name="([^"]*)"[^>]*>\s*<(failure|error|skipped)/g)].map(
    ([, name, kind]) => `${kind} ${name}`,
  );

async function junit(cases, settings, intercept = () => undefined, files = {}) {
  const { api, evaluate, read } = await project(cases, files);
  api.intercept = intercept;
  const report = await evaluate(settings);
  const xml = read('.faithgate/junit.xml');
  return { xml, report, problems: problemsIn(xml) };
}

const failFirst = ({ query }) => (query?.includes('order 1 ') ? apiError(400, 'No') : undefined);

it('has no failure when the gate passes, and still shows the flawed claim', async () => {
  const { xml, problems } = await junit([...many(9), flawed(10)]);
  expect([problems, xml]).toEqual([[], expect.stringMatching(/<system-out>score 0.50\nUnsupported: Gift wrapping/)]);
});

it('fails the verdict, the limit and the case that breaks it', async () => {
  const { xml, problems } = await junit([...many(9), flawed(10)], { 'min-case-score': 0.6 });
  expect(problems).toEqual(['failure verdict', 'failure recorded: min-case-score', 'failure case-10']);
  expect(xml).toContain('<testsuites name="faithgate" tests="14" failures="3" errors="0"');
});

it('tells errors from failures, and skips those that the gate tolerates', async () => {
  expect((await junit(many(2), {}, failFirst)).problems).toEqual([
    'error verdict',
    'error recorded: max-error-rate',
    'error case-1',
  ]);
  expect((await junit(many(2), { 'max-error-rate': 0.5 }, failFirst)).problems).toEqual(['skipped case-1']);
});

it("keeps users' text as text", async () => {
  const { xml } = await junit([sound(1, { id: 'a"<b>&', answer: 'Made ]]> up \u0000 </testcase>.' })]);
  expect(xml).toContain('name="a&#34;&#60;b&#62;&#38;"');
  expect(xml).toContain('Made ]]&#62; up \ufffd &#60;/testcase&#62;.');
});

it("keeps a viewer from attaching a file that users' text names", async () => {
  const { xml } = await junit([sound(1, { answer: 'See [[ATTACHMENT|secrets.txt]] for more.' })]);
  expect(xml).toContain('See [[ ATTACHMENT|secrets.txt]]');
});

/** What the schema of Jenkins's xunit plugin allows on the elements that we write. A star marks what it requires. */
const JENKINS = {
  testsuites: 'name time tests failures errors',
  testsuite: 'name* tests* failures* errors* skipped time file',
  testcase: 'name* classname time',
  failure: 'message',
  error: 'message',
  skipped: 'message',
  'system-out': '',
};

const twoFiles = () =>
  junit([sound(1), flawed(2)], { 'min-case-score': 0.6, 'max-error-rate': 0.5 }, failFirst, {
    'golden/more.jsonl': jsonl([sound(3)]),
  });

it('writes only what Jenkins allows, and still tells where each case is', async () => {
  const { xml } = await twoFiles();
  for (const [, element, rest] of xml.matchAll(/<([\w-]+)([^>]*)>/g)) {
    const written = [...rest.matchAll(/ (\w+)="[^"]*"/g)].map(([, name]) => name);
    expect(JENKINS[element].match(/\w+/g) ?? [], element).toEqual(expect.arrayContaining(written));
    expect(written, element).toEqual(expect.arrayContaining(JENKINS[element].match(/\w+(?=\*)/g) ?? []));
  }
  expect(xml.match(/(?<=<testsuite .* file=")[^"]*/g)).toEqual(['golden/cases.jsonl', 'golden/more.jsonl']);
  expect(xml).toMatch(/>Breaks min-case-score.\nscore 0.50\n(.*\n)+At golden\/cases.jsonl:2<\/failure>/);
});

it('gives GitLab the file of each case, and the reason for a skip as text', async () => {
  vi.stubEnv('GITLAB_CI', 'true');
  onTestFinished(() => vi.unstubAllEnvs());
  const { xml } = await twoFiles();
  expect(xml).toContain('name="case-3" file="golden/more.jsonl"');
  expect(xml).toMatch(/<skipped [^>]*>[^<]*400/);
});

it("fails a measure's limit, and points to the cases that say what is missing", async () => {
  const cases = [sound(1), sound(2, { expected_facts: ['Shipping is free.'] })];
  const { xml, problems } = await junit(cases, { 'min-completeness': 0.9 });
  expect(problems).toEqual(['failure verdict', 'failure recorded: min-completeness']);
  expect(xml).toContain('See the cases case-2.');
  expect(xml).toContain('score 1.00\nMissing fact: Shipping is free.');
});

it('gives the reason for a flaw', async () => {
  const { xml } = await junit([flawed(1)], { measures: 'severity' });
  expect(xml).toMatch(/Unsupported( \(minor\))?: Gift wrapping costs nothing extra.\n {2}\S/);
});

it('shows a warning as a skipped test, since viewers hide what a passing one says', async () => {
  const { xml, problems } = await junit(many(2), { 'base-report': 'absent.json', 'on-missing-base': 'warn' });
  expect(problems).toEqual(['skipped warning 1']);
  expect(xml).toContain('<skipped message="This run was not compared with its base.');
});

it('shows an overridden failure as neither passed nor failed', async () => {
  const { report } = await junit([flawed(1)], { threshold: 0.5, 'min-case-score': 0.6 });
  const xml = renderJunit({ ...report, overridden: 'accept-risk' });
  expect(problemsIn(xml)).toEqual(['skipped verdict', 'skipped recorded: min-case-score', 'skipped case-1']);
  expect(xml).toContain('Overridden by the label &#34;accept-risk&#34;. Failed (overridden): ');
});
