import { evidenceOf, type ReportCase } from '../model/case.js';
import type { Report } from '../model/report.js';
import { type CaseResult, isScored } from '../model/result.js';
import { idAliases, labelAliases, plain } from './audit-names.js';

/** A message that shares this many characters in a row with a user's text is taken to quote it. */
const QUOTE_LENGTH = 16;
/** So is one that holds the whole of a shorter text, unless that is as short as a common word. */
const SHORTEST_TEXT = 8;

const clausesOf = (message: string): string[] => message.split(/(?<=[.:] )/);

function* textsOf({ cases, variants }: Report): Iterable<string> {
  for (const each of cases) {
    yield each.query;
    for (const { content } of each.history ?? []) yield content;
    for (const { text, metadata = {} } of evidenceOf(each)) yield* [text, ...Object.values(metadata)];
  }
  for (const { answer, claims } of variants.flatMap((variant) => variant.cases)) {
    yield* [answer ?? '', ...claims.map(({ claim }) => claim)];
  }
}

function* runsIn(text: string): Iterable<string> {
  for (let at = 0; at + QUOTE_LENGTH <= text.length; at++) yield text.slice(at, at + QUOTE_LENGTH);
}

/** Puts the aliases into a message, the longest name first, since it may hold a shorter one. */
function renaming(aliases: ReadonlyMap<string, string>): (message: string) => string {
  const longestFirst = [...aliases].sort(([a], [b]) => b.length - a.length);
  return (message) => longestFirst.reduce((text, [name, alias]) => text.replaceAll(name, alias), message);
}

/**
 * Our own messages hold no production text, but they pass on the API's, and a gateway may echo the request. So a message
 * that quotes the report's text is cut before the first of its clauses that does.
 */
export function withoutQuotes(given: readonly string[], report: Report): string[] {
  const messages = given.map(renaming(idAliases(report)));
  const plains = messages.map(plain);
  const all = plains.join(' ');
  const runs = new Set(runsIn(all));
  const quotes = new Set<string>();
  for (const written of all.trim() === '' ? [] : textsOf(report)) {
    const text = plain(written);
    if (text.length >= SHORTEST_TEXT && text.length < QUOTE_LENGTH && all.includes(text)) quotes.add(text);
    for (const run of runsIn(text)) if (runs.has(run)) quotes.add(run);
  }
  return messages.map((message, index) => {
    const starts = [...quotes].map((quote) => plains[index]?.indexOf(quote) ?? -1).filter((at) => at >= 0);
    if (starts.length === 0) return message;
    const start = starts.reduce((a, b) => Math.min(a, b));
    let kept = '';
    for (const clause of clausesOf(message)) {
      if (plain(kept + clause).length > start) break;
      kept += clause;
    }
    return `${kept}[withheld, since it quotes a user]`;
  });
}

// Both copies name what they keep, so that a field that is added later is withheld until someone decides otherwise.

function bareCase({ trace, line, ...each }: ReportCase, id: string, label: (name: string) => string): ReportCase {
  const empty = { query: '', passages: [], expected_passages: [], tags: [], waive: null, file: '' };
  // The link holds the id.
  const url = id === each.id ? trace?.url : undefined;
  const shown = trace && { id, time: trace.time, model: trace.model && label(trace.model), url };
  return { id, trace: shown, line, answerable: true, ...empty };
}

function bareResult(result: CaseResult, id: string, errorFor: (error: string) => string): CaseResult {
  if (!isScored(result))
    return { id, status: 'error', score: null, answer: null, claims: [], error: errorFor(result.error) };
  const { status, score, samples, answer_ms, judge_ms } = result;
  return { id, status, score, samples, answer_ms, judge_ms, answer: '', claims: [], reasoning: '' };
}

/** An error begins in our own words. The rest may be the judge's, which can retell a user's without quoting them. */
function opening(error: string): string {
  const [first = '', ...rest] = clausesOf(error);
  return rest.length === 0 ? first : `${first.slice(0, -2)}. The rest is in report.json.`;
}

/** An audit's report with its figures and trace links, and none of what users wrote, were shown or were told. */
export function withoutText(report: Report): Report {
  if (!report.audit) return report;
  const [stopped = '', ...notes] = withoutQuotes([report.stopped ?? '', ...report.notes], report);
  const [ids, labels] = [idAliases(report), labelAliases(report)];
  const idFor = (id: string) => ids.get(id) ?? id;
  const label = (name: string) => labels.get(name) ?? name;
  const renamed = renaming(ids);
  const breakdowns = report.audit.breakdowns.map(({ by, groups }) => ({
    by,
    groups: groups.map((group) => ({ ...group, value: label(group.value) })),
  }));
  // What stopped the run is also the error of each case that it kept from being judged.
  const errorFor = (error: string) => (report.stopped?.endsWith(error) ? stopped : opening(error));
  return {
    ...report,
    stopped: report.stopped && stopped,
    reasons: report.reasons.map((reason) => (reason === report.stopped ? stopped : renamed(reason))),
    checks: report.checks.map((check) => ({
      ...check,
      message: renamed(check.message),
      cases: check.cases.map(idFor),
    })),
    notes,
    audit: { ...report.audit, breakdowns, passages: [], withheld: true },
    cases: report.cases.map((each) => bareCase(each, idFor(each.id), label)),
    variants: report.variants.map((variant) => ({
      ...variant,
      tags: [],
      cases: variant.cases.map((each) => bareResult(each, idFor(each.id), errorFor)),
    })),
  };
}
