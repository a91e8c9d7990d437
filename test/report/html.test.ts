import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { headline } from '../../src/report/headline.js';
import { unpack } from '../../src/report/html/packing.js';
import { renderHtml } from '../../src/report/html/render.js';
import { auditReport } from '../browser/assistant-reports.js';
import {
  errored,
  faithful,
  goldenCase,
  HOSTILE,
  hostileReport,
  judged,
  largeReport,
  reportOf,
  shopReport,
} from '../browser/reports.js';

const pageOf = (report) => [...renderHtml(report)].join('');

const dataIn = (page) => unpack(/<script type="application\/jsonl" id="data">(.*?)<\/script>/s.exec(page)[1]);
const occurrences = (page, text) => page.split(text).length - 1;

describe('report.html', () => {
  it('repeats the decision, the warnings, the errors and the remarks', async () => {
    const report = { ...(await shopReport()), notes: ['Mind the gap.'] };
    const page = pageOf(report);
    expect(page).toContain(`<h1>Failed</h1><p class="why">${headline(report).why}</p>`);
    expect(page).toContain('<b>Warning:</b> Mind the gap.');
    expect(page).toContain('<b>1 error:</b> <bdi>The judge timed out.</bdi>');
    expect(page).toContain('href="#show=broken&amp;variant=next">1 broken in next</a>');
  });

  it('is the same for a report and for its stored copy, and leaves the report as it was', async () => {
    const report = await shopReport();
    const stored = JSON.stringify(report);
    expect(pageOf(report)).toBe(pageOf(JSON.parse(stored)));
    expect(JSON.stringify(report)).toBe(stored);
  });

  it('plots a score, its interval and the threshold on an axis that starts below them all', async () => {
    const report = await largeReport(1, ['app']);
    Object.assign(report.variants[0], { score: 0.75, interval: [0.6, 0.9] });
    const page = pageOf(report);
    expect(page).toContain('Scores from 0.5 to 1, threshold 0.85');
    expect(page).toContain('<line class="threshold" x1="70.00%"');
    expect(page).toContain('<line class="interval" x1="20.00%" x2="80.00%"');
    expect(page).toContain('<circle cx="50.00%"');
  });

  it('allows its own script and style by their hashes, and nothing else', async () => {
    const page = pageOf(await shopReport());
    const hashOf = (tag) =>
      createHash('sha256')
        .update(new RegExp(`<${tag}>(.*?)</${tag}>`, 's').exec(page)[1])
        .digest('base64');
    expect(page).toContain(
      `content="default-src 'none'; script-src 'sha256-${hashOf('script')}'; style-src 'sha256-${hashOf('style')}'; base-uri 'none'; form-action 'none'"`,
    );
  });

  it('never writes supplied text as markup, and loses none of it', async () => {
    const page = pageOf(await hostileReport());
    const counts = ['<script', '</script', '<!--', '<img', 'href="javascript:'].map((text) => occurrences(page, text));
    expect(counts).toEqual([2, 2, 0, 0, 0]);
    expect(page.isWellFormed()).toBe(true);
    expect(dataIn(page).cases[0].goldenCase.query).toBe(HOSTILE);
  });

  it('stores a text once, however many cases, claims and variants use it', async () => {
    const page = pageOf(await largeReport(50, ['a', 'b', 'c']));
    expect(occurrences(page, 'We sell hats.')).toBe(1);
    expect(occurrences(page, 'Item 7 costs 4 euros.')).toBe(1);
  });

  it('ranks errors before flaws only when they leave the run incomplete', async () => {
    const cases = ['a', 'b', 'c'].map((id) => goldenCase(id, 'Why?', { p: 'Because.' }));
    const flawed = judged(cases[0], 'Magic.', [['Magic.', 'unsupported']]);
    const ranks = async (last) => {
      const report = await reportOf(cases, { app: [flawed, errored(cases[1], 'Down.'), last] });
      return dataIn(pageOf(report)).cases.map(({ answers }) => answers[0].rank);
    };
    expect(await ranks(faithful(cases[2]))).toEqual([0, 1, undefined]);
    expect(await ranks(errored(cases[2], 'Down.'))).toEqual([2, 0, 1]);
  });

  it('ranks by state, and within a state by score', async () => {
    const rows = [[0.25], [0.93, 'broken'], [0.1, 'known'], [0.33, 'broken'], [0.71], [0.5, 'flaky']];
    const cases = rows.map(([score]) => goldenCase(String(score), 'Why?', { p: 'Because.' }));
    const app = rows.map(([score, state], at) =>
      judged(cases[at], 'Magic.', [['Magic.', 'unsupported']], { score, state }),
    );
    const answers = dataIn(pageOf(await reportOf(cases, { app }))).cases.map(({ answers }) => answers[0]);
    const scores = answers.sort((a, b) => a.rank - b.rank).map(({ result }) => result.score);
    expect(scores).toEqual([0.33, 0.93, 0.5, 0.1, 0.25, 0.71]);
  });

  it('cuts a breakdown with a row for every case', async () => {
    const cases = Array.from({ length: 230 }, (_, at) =>
      goldenCase(`c${at}`, 'Why?', { p: 'So.' }, { tags: [`t${at}`] }),
    );
    expect(pageOf(await reportOf(cases, { app: cases.map(faithful) }))).toContain('… and 30 more in report.json.');
  });
});

describe("an audit's report.html", () => {
  it('plots every run with its interval, and joins none across a change of judge', async () => {
    const [plot] = /<svg class="trend".*?<\/svg>/s.exec(pageOf(await auditReport()));
    const counts = ['class="interval"', 'class="join"', '>judge changed<'].map((text) => occurrences(plot, text));
    expect(counts).toEqual([12, 10, 1]);
    expect(plot).toContain('<line class="threshold" x1="41.67%"');
    expect(['class="worse"', 'class="compared"'].map((text) => occurrences(plot, text))).toEqual([2, 5]);
  });

  it('gives no estimate from a run that ended without a verdict', async () => {
    const report = await auditReport();
    expect(pageOf(report)).toContain('<strong>7%</strong> <small>(4–11%)</small>');
    const stopped = pageOf({ ...report, status: 'incomplete', reasons: ['The budget ran out.'] });
    expect(stopped).toContain('<div class="estimate"><h2>No estimate</h2>');
  });

  it("never writes a trace's or a trend's text as markup", async () => {
    const report = await auditReport();
    const { audit, trend, cases } = report;
    Object.assign(audit.breakdowns[0], { by: HOSTILE }).groups[0].value = HOSTILE;
    Object.assign(audit.passages[0], { id: HOSTILE, excerpt: HOSTILE });
    Object.assign(audit.figures[0], { title: HOSTILE });
    Object.assign(trend.changes[0].groups[0], { by: HOSTILE, value: HOSTILE });
    const examples = [{ id: HOSTILE, query: `${HOSTILE}?` }];
    audit.gaps = [{ title: HOSTILE, cause: null, share: 0.5, interval: [0.4, 0.6], refused: 1, examples, cases: [] }];
    Object.assign(audit.skipped[0], { reason: HOSTILE, fix: HOSTILE });
    Object.assign(trend.points[0], { judge: HOSTILE, time: '<img src=x>' });
    Object.assign(cases[0].trace, { model: HOSTILE, attributes: { [HOSTILE]: HOSTILE } });
    const page = pageOf(report);
    expect(['<script', '<!--', '<img', 'href="javascript:'].map((text) => occurrences(page, text))).toEqual([
      2, 0, 0, 0,
    ]);
  });
});
