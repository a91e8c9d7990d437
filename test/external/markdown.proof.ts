import fc from 'fast-check';
import { load } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import { renderMarkdown, renderProblems } from '../../src/report/markdown/render.js';
import { jsonl } from '../support/cases.js';
import { project } from '../support/project.js';
import { EXAMPLES, filled, hostileText, PLACES, placeholder, placeholderReport, visible } from './hostile-text.js';
import { output } from './programs.js';

const GITHUB_FLAVOUR = ['--unsafe', '-e', 'table', '-e', 'autolink', '-e', 'tagfilter', '-e', 'strikethrough'];
const ENTITIES = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&quot;': '"', '&#x27;': "'" };
const SNIPPET = /<code class="language-yaml">([^<]*)<\/code>/g;
const ORIGIN = { commit: 'a'.repeat(40), repository_url: 'https://github.example/acme/helpdesk', run_url: null };

const unescaped = (html) => html.replace(/&[^;]+;/g, (entity) => ENTITIES[entity] ?? entity);

const untagged = (html) => unescaped(html.replace(/<[^>]*>/g, ' '));

/** cmark-gfm escapes every `<` of text, so each one that is left begins markup. */
async function rendered(markdown) {
  // The span is ours: it keeps GitHub from reading two dollar signs as mathematics.
  const html = (await output('cmark-gfm', GITHUB_FLAVOUR, { input: markdown })).replaceAll('<span>$</span>', '$$');
  const text = unescaped(html.replace(SNIPPET, '').replace(/<[^>]*>/g, ''));
  return {
    markup: html.match(/<[^>]*>?/g).map((tag) => tag.replace(/^<a href="[^"]*">$/, '<a>')),
    links: [...html.matchAll(/<a href="([^"]*)"/g)].map(([, address]) => decodeURIComponent(unescaped(address))),
    text: visible(text),
    // A snippet to paste is read by a YAML parser, and not by eye.
    accepted: [...html.matchAll(SNIPPET)].flatMap(([, yaml]) => Object.keys(load(unescaped(yaml)).accept)),
    // cmark-gfm leaves these to GitHub, which links them in any text but code. An e-mailed reply can revive a mention there.
    references: [
      ...(untagged(html.replace(/<pre>.*?<\/pre>/gs, '')).match(/@\w|#\d/g) ?? []),
      ...(untagged(html).match(/(?<!\w)@\w/g) ?? []),
    ],
  };
}

/** Text inside a sentence keeps the spaces at its ends, where text by itself loses them. */
const withoutSpaces = (text) => text.replaceAll(' ', '');

/** Resolves to a check that a text renders exactly as a harmless word in the same places does. */
async function checkerOf(value, render) {
  const harmless = await rendered(render(value));
  return async (text) => {
    const page = await rendered(render(filled(value, text)));
    expect(page.markup).toEqual(harmless.markup);
    expect(page.links).toEqual(filled(harmless.links, text.toWellFormed()));
    expect(page.references).toEqual([]);
    expect(page.accepted).toEqual(filled(harmless.accepted, text.toWellFormed()));
    if (text === visible(text)) expect(page.text).toBe(filled(harmless.text, text));
    else expect(withoutSpaces(page.text)).toBe(withoutSpaces(filled(harmless.text, visible(text))));
  };
}

const holdsForAnyText = (check, numRuns) =>
  fc.assert(fc.asyncProperty(hostileText, check), {
    seed: 20_261_225,
    numRuns: EXAMPLES.length + numRuns,
    examples: EXAMPLES.map((text) => [text]),
  });

describe("users' text in report.md, as cmark-gfm renders it", () => {
  it('is shown from every place that is tested', async () => {
    const { text, markup, accepted } = await rendered(renderMarkdown(await placeholderReport()));
    expect(PLACES.filter((place) => !text.includes(placeholder(place)))).toEqual([]);
    expect(accepted).toContain(placeholder('id'));
    expect(markup).toEqual(expect.arrayContaining(['<h3>', '<td>', '<li>', '<blockquote>', '<details>', '<pre>']));
  });

  it('stays text', async () => {
    await holdsForAnyText(await checkerOf(await placeholderReport(), renderMarkdown), 1000);
  });

  it('stays text where ids link to their files', async () => {
    const report = { ...(await placeholderReport()), origin: ORIGIN };
    expect((await rendered(renderMarkdown(report))).links).toContain(
      `${ORIGIN.repository_url}/blob/${ORIGIN.commit}/golden/${placeholder('file')}.jsonl#L1`,
    );
    await holdsForAnyText(await checkerOf(report, renderMarkdown), 300);
  });

  it('stays text in the message of a run that could not start', async () => {
    await holdsForAnyText(await checkerOf(`${placeholder('file')}\nFix it.`, renderProblems), 300);
  });

  it('stays text all the way from a golden file to the report.md that a run writes', async () => {
    async function reportOn(texts) {
      const cases = texts.map((text) => ({ id: `id ${text}`, query: text, passages: [text], answer: `Said ${text}` }));
      const { api, evaluate, read } = await project(undefined, { 'golden/@team <b> #12 *a*.jsonl': jsonl(cases) });
      api.intercept = ({ query, answer }) => {
        const claims = [{ sentence: 1, claim: `Said ${query}`, evidence: [], verdict: 'unsupported' }];
        return { text: JSON.stringify({ claims, no_claim: Object.keys(answer).slice(1).map(Number), summary: '' }) };
      };
      await evaluate({ policy: 'threshold' });
      return rendered(read('.faithgate/report.md'));
    }
    const page = await reportOn(EXAMPLES);

    expect(page.markup).toEqual((await reportOn(EXAMPLES.map((_, index) => `word${index}`))).markup);
    expect(page).toMatchObject({ links: [], references: [] });
    expect(page.markup).not.toContain('<b>');
    for (const text of EXAMPLES.map(visible)) {
      expect(page.text).toContain(`${text}id ${text} (golden/@team <b> #12 *a*.jsonl:`);
      expect(page.text).toContain(`Unsupported: Said ${text}`);
    }
  });

  it.each(['<b>', '[a](b)', 'www.example.com', '~~a~~', 'a | b', '<!-- a -->', '@team', '&copy;'])(
    'would be caught if %s were written unescaped',
    async (text) => {
      const check = await checkerOf(placeholder('answer'), (value) => `| Answer |\n| --- |\n| ${value} |\n`);
      await check('harmless');
      await expect(check(text)).rejects.toThrow(/expected/);
    },
  );
});
