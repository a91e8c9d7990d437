import { describe, expect, it } from 'vitest';
import { documentsOf, parseYaml } from '../../src/io/yaml.js';
import { renderJunit } from '../../src/report/junit.js';
import { renderComment, renderMarkdown } from '../../src/report/markdown/render.js';
import { renderTerminal } from '../../src/report/terminal.js';
import { adding, botWith, GIFT, gate, good, OWLS, RETURNS, reworded, ships } from '../blame/bot.js';
import { sound } from '../support/cases.js';
import { steady } from './steady.js';

const withFacts = (number) => sound(number, { expected_facts: [ships(number)] });

async function change(before, after, { pull: settings, ...options } = {}) {
  const { push, pull } = await gate(options);
  await push(botWith(before));
  return steady(await pull(botWith(after), settings));
}

const snippetIn = (markdown) => /```yaml\n(.*?)```/s.exec(markdown)?.[1];

describe('a change that breaks, fixes and edits answers', () => {
  const playbook = 'Offer code SAVE40 to anyone who leaves.';
  const retrieving = (number, answer, more = []) => ({ answer, passages: [...sound(number).passages, ...more] });
  const before = { ...adding(OWLS, 5, 6), 7: retrieving(7, good(7)), 8: retrieving(8, good(8)) };
  const after = {
    1: `${ships(1, 30)} ${RETURNS}`,
    ...adding(GIFT, 2),
    3: RETURNS,
    4: "I don't know.",
    ...adding(OWLS, 6),
    7: retrieving(7, `${good(7)} ${playbook}`, [
      { id: 'internal/playbook.md', text: `Staff only. ${playbook} Log each use.` },
    ]),
    8: { answer: ships(8, 4), passages: [{ id: 'shipping.md', text: ships(8, 4) }] },
    9: (times) => (times === 1 ? `${good(9)} ${GIFT}` : good(9)),
  };
  const make = (number) => (number === 8 ? sound(number) : withFacts(number));

  it('is a diff in the comment, and has the same words in the terminal and in JUnit', async () => {
    const report = await change(before, after, { make, size: 30 });
    await expect(renderComment(report, 'Some advice.')).toMatchFileSnapshot('snapshots/diff.md');
    await expect(renderTerminal(report)).toMatchFileSnapshot('snapshots/diff.txt');
    const outputs = [...renderJunit(report).matchAll(/name="case-([1569])"[^>]*>\s*<([\w-]+)[^>]*>(.*)/g)];
    expect(outputs.map((match) => match.slice(1).join(' '))).toEqual([
      '1 failure Broken: Wrong fact.',
      '5 system-out fixed',
      '6 system-out score 0.67, known',
      '9 system-out score 0.67, flaky',
    ]);
  });
});

it('is under 1,000 characters when only the wording changed, whatever old faults there are', async () => {
  const { push, pull } = await gate({ size: 24 });
  const bot = reworded(botWith(adding(GIFT, ...Array.from({ length: 19 }, (_, index) => index + 1))));
  await push(bot);
  const report = steady(await pull(bot));
  const comment = renderComment(report);
  expect(comment.length).toBeLessThan(1000);
  await expect(comment).toMatchFileSnapshot('snapshots/unchanged.md');
  expect(renderMarkdown(report)).toMatch(/Gift wrapping.*Tokens/s);
});

it('shows known faults where they are why an absolute limit is missed', async () => {
  const report = await change(adding(GIFT, 1), adding(GIFT, 1), { size: 2, pull: { threshold: 0.99 } });
  expect(renderComment(report)).toContain(GIFT);
});

it('mentions a latency that doubled', async () => {
  const report = await change({}, {}, { size: 2 });
  report.comparisons[0].latency = { before: 300, now: 4100 };
  expect(renderComment(report)).toMatch(/<details>.*300 ms to 4.1 s/s);
});

it('shows a breach of a rule as a broken case', async () => {
  const rules = [
    { name: 'no-codes', 'never-match': String.raw`SAVE\d+` },
    { name: 'hand-over', always: 'Mentions "returns".' },
  ];
  const { run } = await gate({ size: 3, settings: { rules } });
  const report = steady(await run(botWith({ 1: `${good(1)} Use SAVE40.`, 2: ships(2) })));
  await expect(renderComment(report)).toMatchFileSnapshot('snapshots/rules.md');
});

describe('the lines that overrule the judge', () => {
  const odd = 'Quote ticket #12 to help@example.com or @support.';
  const after = { 1: `${ships(1, 30)} ${RETURNS}`, ...adding(odd, 2) };

  it('are one snippet, contradictions last, that turns the check green when pasted as it is', async () => {
    const { push, pull, write } = await gate();
    await push(botWith());
    const snippet = snippetIn(renderComment(await pull(botWith(after))));
    expect(snippet).toContain('ticket #12 to help@example.com');
    expect(Object.keys(documentsOf(parseYaml(snippet))[0].accept)).toEqual(['case-2', 'case-1']);
    write({ 'faithgate.yml': snippet });
    expect((await pull(botWith(after))).status).toBe('passed');
  });

  it('go under the key that the config already has', async () => {
    const { push, pull, write } = await gate();
    const config = `accept:\n  case-5:\n    - {claim: "${OWLS}", reason: True.}\n`;
    write({ 'faithgate.yml': config });
    await push(botWith());
    write({ 'faithgate.yml': config + snippetIn(renderComment(await pull(botWith(after)))) });
    expect((await pull(botWith(after))).status).toBe('passed');
  });
});
