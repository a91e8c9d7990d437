import { expect, it } from 'vitest';
import { codeBlock, text } from '../../src/report/markdown/escape.js';
import { renderMarkdown } from '../../src/report/markdown/render.js';
import { apiError } from '../fakes/anthropic.js';
import { flawed, many, refused, sound } from '../support/cases.js';
import { project } from '../support/project.js';
import { steady } from './steady.js';

const summary = (report) => renderMarkdown(steady(report));

it('renders a failure against the base', async () => {
  const { evaluate, setCases } = await project([...many(7), flawed(8)]);
  await evaluate({ out: 'base' });
  setCases([
    sound(1, { answer: 'Order 1 ships in 2 days.' }),
    flawed(2, { waive: 'The judge misreads this.' }),
    refused(3),
    ...many(4, sound, 5),
  ]);
  await expect(summary(await evaluate({ 'base-report': 'base/report.json' }))).toMatchFileSnapshot(
    'snapshots/failed.md',
  );
});

it('renders a pass with an ungated variant', async () => {
  const both = (number) =>
    sound(number, {
      answer: undefined,
      tags: ['shipping'],
      answers: { ours: sound(number).answer, loose: flawed(number).answer },
    });
  const report = await (await project(many(2, both))).evaluate({ 'gate-variants': 'ours' });
  await expect(summary(report)).toMatchFileSnapshot('snapshots/passed.md');
});

it('renders an outage with its cause once', async () => {
  const { api, evaluate } = await project(many(8));
  api.intercept = ({ query }) =>
    /order [1-7]/.test(query) ? apiError(503, 'Unavailable', { headers: { 'retry-after': '0' } }) : undefined;
  await expect(summary(await evaluate())).toMatchFileSnapshot('snapshots/incomplete.md');
});

it.each([
  ['@team', '@\u200bteam'],
  ['#12 and GH-12', '\\#\u200b12 and GH-\u200b12'],
  ['$5 or $6', '<span>$</span>5 or <span>$</span>6'],
  ['![x](https://a.example/x.png)', '!\\[x\\](https:\u200b//a.example/x.png)'],
  ['<!-- </details>', '&lt;!-- &lt;/details&gt;'],
  ['a | b\n\n# c', 'a \\| b \\# c'],
  [':tada: &amp;', ':\u200btada: &amp;amp;'],
])('shows %j as that text', (given, markdown) => {
  expect(text(given)).toBe(markdown);
});

it('fences text in more backticks than it holds', () => {
  expect(codeBlock('```\n</details>')).toBe('````text\n```\n</details>\n````');
});
