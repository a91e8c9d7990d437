import type { AuditGap } from '../model/audit.js';
import type { ReportCase } from '../model/case.js';
import type { Report } from '../model/report.js';
import { type CaseResult, isScored } from '../model/result.js';
import { idAliases, labelAliases } from './audit-aliases.js';

/** Puts the aliases into a message, the longest name first, since it may hold a shorter one. */
function renaming(aliases: ReadonlyMap<string, string>): (message: string) => string {
  const longestFirst = [...aliases].sort(([a], [b]) => b.length - a.length);
  return (message) => longestFirst.reduce((text, [name, alias]) => text.replaceAll(name, alias), message);
}

// These copies name what they keep, so that a field that is added later is withheld until someone decides otherwise.

function bareCase({ trace, line, ...each }: ReportCase, id: string, label: (name: string) => string): ReportCase {
  const empty = { query: '', passages: [], expected_passages: [], tags: [], waive: null, file: '' };
  // The link holds the id.
  const url = id === each.id ? trace?.url : undefined;
  const shown = trace && { id, time: trace.time, model: trace.model && label(trace.model), url };
  return { id, trace: shown, line, answerable: true, ...empty };
}

function bareResult(result: CaseResult, id: string): CaseResult {
  if (!isScored(result)) {
    // What stopped the run is in our own words, and is the error of each case that it kept from being judged.
    const error = result.code === 'stopped' ? result.error : opening(result.error);
    return { id, status: 'error', score: null, answer: null, claims: [], error, code: result.code };
  }
  const { status, score, samples, answer_ms, judge_ms } = result;
  return { id, status, score, samples, answer_ms, judge_ms, answer: '', claims: [], reasoning: '' };
}

/** A title is made from users' words. */
function bareGap(gap: AuditGap, index: number, idFor: (id: string) => string): AuditGap {
  const { cause, share, interval, of, refused, flawed } = gap;
  const examples = gap.examples.map(({ id, url }) => ({
    id: idFor(id),
    query: '',
    url: idFor(id) === id ? url : undefined,
  }));
  return {
    title: `Topic ${index + 1}`,
    cause,
    share,
    interval,
    of,
    refused,
    flawed,
    examples,
    cases: gap.cases.map(idFor),
  };
}

/** An error begins in our own words. The rest may be the judge's, which can retell a user's without quoting them. */
function opening(error: string): string {
  const [first = '', ...rest] = error.split(/(?<=[.:] )/);
  return rest.length === 0 ? first : `${first.slice(0, -2)}. The rest is in report.json.`;
}

/** An audit's report with its figures and trace links, and none of what users wrote, were shown or were told. */
export function withoutText(report: Report): Report {
  if (!report.audit) return report;
  const [ids, labels] = [idAliases(report), labelAliases(report)];
  const idFor = (id: string) => ids.get(id) ?? id;
  const label = (name: string) => labels.get(name) ?? name;
  const renamed = renaming(ids);
  const breakdowns = report.audit.breakdowns.map(({ by, groups }) => ({
    by,
    groups: groups.map((group) => ({ ...group, value: label(group.value) })),
  }));
  const skipped = report.audit.skipped.map(({ reason, count, fix, among, code }) => ({
    reason,
    count,
    fix,
    among,
    code,
  }));
  const changes = report.trend?.changes?.map((change) => ({
    ...change,
    groups: change.groups?.map((group) => ({ ...group, value: label(group.value) })),
    cases: change.cases?.map(idFor),
  }));
  const gaps = report.audit.gaps?.map((gap, index) => bareGap(gap, index, idFor));
  return {
    ...report,
    reasons: report.reasons.map(renamed),
    checks: report.checks.map((check) => ({
      ...check,
      message: renamed(check.message),
      cases: check.cases.map(idFor),
    })),
    notes: report.notes.map(renamed),
    notices: report.notices.map((each) => ({ ...each, message: renamed(each.message) })),
    audit: { ...report.audit, breakdowns, skipped, gaps, passages: [], withheld: true },
    ...(report.trend?.changes && { trend: { ...report.trend, changes } }),
    cases: report.cases.map((each) => bareCase(each, idFor(each.id), label)),
    variants: report.variants.map((variant) => ({
      ...variant,
      tags: [],
      cases: variant.cases.map((each) => bareResult(each, idFor(each.id))),
    })),
  };
}
