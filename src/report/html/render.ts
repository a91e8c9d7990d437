import { script, style } from '#page-assets';
import type { Report } from '../../model/report.js';
import { listFindings } from '../findings.js';
import { headline } from '../headline.js';
import { auditOverview } from './audit-overview.js';
import { banner, masthead } from './banner.js';
import { buildPageData } from './build-page-data.js';
import { html } from './markup.js';
import { overview } from './overview.js';
import { pack } from './packing.js';

const POLICY = `default-src 'none'; script-src '${script.hash}'; style-src '${style.hash}'; base-uri 'none'; form-action 'none'`;

/**
 * One self-contained page, in pieces. The verdict and the tables are plain HTML, since some artifact viewers run no scripts;
 * the cases are data, which the script in ./page shows a page at a time.
 */
export function* renderHtml(report: Report): Generator<string> {
  const findings = listFindings(report);
  yield html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>faithgate${report.name ? ` (${report.name})` : ''}: ${headline(report).title}</title>
<style>${{ source: style.text }}</style>
</head>
<body>
<header class="masthead"><a class="skip" href="#cases">Skip to the cases</a>${masthead(report)}</header>
<main>
${banner(report)}
${report.audit ? auditOverview(report, report.audit) : overview(report, findings)}
<section id="cases" aria-label="Cases"><p class="empty">Browsing the cases needs JavaScript. They are also in report.json.</p></section>
</main>
<script type="application/jsonl" id="data">`.source;
  // Without a `<`, nothing in the data can close the element or open a comment.
  for (const piece of pack(buildPageData(report, findings))) yield piece.replaceAll('<', '\\u003c');
  yield html`</script>
<script>${{ source: script.text }}</script>
</body>
</html>
`.source;
}
