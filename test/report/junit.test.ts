import { expect, it } from 'vitest';
import { apiError } from '../fakes/anthropic.js';
import { flawed, many, sound } from '../support/cases.js';
import { project } from '../support/project.js';

async function junit(cases, settings, intercept = () => undefined) {
  const { api, evaluate, read } = await project(cases);
  api.intercept = intercept;
  await evaluate(settings);
  const xml = read('.faithgate/junit.xml');
  const problems = [...xml.matchAll(/<testcase [^>]* name="([^"]*)"[^>]*>\s*<(failure|error|skipped)/g)].map(
    ([, name, kind]) => `${kind} ${name}`,
  );
  return { xml, problems };
}

const failFirst = ({ query }) => (query.includes('order 1 ') ? apiError(400, 'No') : undefined);

it('has no failure when the gate passes, and still shows the flawed claim', async () => {
  const { xml, problems } = await junit([...many(9), flawed(10)]);
  expect([problems, xml]).toEqual([[], expect.stringMatching(/<system-out>Score 0.50\nUnsupported: Gift wrapping/)]);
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
