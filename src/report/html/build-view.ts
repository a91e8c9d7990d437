import { baseComparisonOf } from '../../gate/compare.js';
import type { ReportCase } from '../../model/case.js';
import type { Claim } from '../../model/claim.js';
import type { Report } from '../../model/report.js';
import type { CaseResult } from '../../model/result.js';
import { isScored } from '../../model/result.js';
import { badgesOf, type Finding, findingsOf } from '../findings.js';
import { fileUrl } from '../links.js';
import type { AnswerView, CaseView, ClaimView, EvidenceView, Outcome, PassageView, TextId, View } from './view.js';

type Intern = (text: string) => TextId;

const passagesView = (passages: ReportCase['passages'], intern: Intern): PassageView[] =>
  passages.map(({ id, text }) => [id, intern(text)]);

function caseView(goldenCase: ReportCase, origin: Report['origin'], intern: Intern): CaseView {
  const { id, query, tags, passages, expected_passages: expected, answerable, waive, file, line } = goldenCase;
  const url = fileUrl(goldenCase, origin);
  return {
    id,
    query,
    tags,
    passages: passagesView(passages, intern),
    expected: expected.length > 0 ? expected.map(intern) : undefined,
    isUnanswerable: !answerable || undefined,
    waive: waive ?? undefined,
    file: intern(file),
    url: url === undefined ? undefined : intern(url),
    line,
    answers: [],
  };
}

function claimView({ start, end, verdict, evidence, claim }: Claim, answer: string, intern: Intern): ClaimView {
  const places = evidence.map((each): EvidenceView => [each.passage_number - 1, each.start, each.end]);
  const at = answer.indexOf(claim, start);
  if (at === start && at + claim.length === end) return [start, end, verdict, places];
  return [start, end, verdict, places, at < 0 ? intern(claim) : [at, at + claim.length]];
}

function outcomeOf({ status, claims }: CaseResult, { isUnanswerable }: CaseView): Outcome {
  if (status === 'error') return 'error';
  if (claims.length === 0) return isUnanswerable ? 'abstained' : 'refused';
  if (claims.some(({ verdict }) => verdict === 'contradicted')) return 'contradicted';
  return claims.some(({ verdict }) => verdict === 'unsupported') ? 'unsupported' : 'supported';
}

function answerView(result: CaseResult, variant: number, owner: CaseView, intern: Intern): AnswerView {
  const samples = isScored(result) ? result.samples : [];
  return {
    variant,
    outcome: outcomeOf(result, owner),
    score: result.score,
    text: result.answer === null ? undefined : intern(result.answer),
    claims: result.claims.map((claim) => claimView(claim, result.answer ?? '', intern)),
    account: intern(isScored(result) ? result.reasoning : result.error),
    passages: result.passages && passagesView(result.passages, intern),
    isMiss: (result.retrieval && result.retrieval.in_top_k < 1) || undefined,
    repeats: samples.length > 1 ? samples.map(({ score, refused }) => (refused ? null : score)) : undefined,
  };
}

/** The page shows the whole waiver, so the badge that only quotes it is left out. */
function findingView(finding: Finding, intern: Intern): Pick<AnswerView, 'isNew' | 'badges' | 'remarks'> {
  const { goldenCase, remarks, isNew, breaksLimit } = finding;
  const badges = badgesOf({ ...finding, goldenCase: { ...goldenCase, waive: null } });
  if (breaksLimit) badges.push('breaks a limit');

  return {
    isNew: isNew || undefined,
    badges: badges.length > 0 ? badges.map(intern) : undefined,
    remarks: remarks.length > 0 ? remarks.map(intern) : undefined,
  };
}

export function buildView(report: Report): View {
  const texts = new Map<string, TextId>();
  const intern: Intern = (text) => {
    const known = texts.get(text);
    if (known !== undefined) return known;
    texts.set(text, texts.size);
    return texts.size - 1;
  };
  const cases = new Map(report.cases.map((each) => [each.id, caseView(each, report.origin, intern)]));
  const findings = findingsOf(report);
  const ranks = new Map<CaseResult, number>(findings.map(({ result }, rank) => [result, rank]));
  // Errors lead when they are why there is no decision.
  const errorRank = report.status === 'incomplete' ? -1 : findings.length;

  for (const [index, variant] of report.variants.entries()) {
    const base = baseComparisonOf(report.comparisons, variant.name);
    const fixed = new Set(base?.fixed);
    for (const result of variant.cases) {
      const owner = cases.get(result.id);
      if (!owner) continue;
      const answer = answerView(result, index, owner, intern);
      const rank = ranks.get(result);
      const finding = rank === undefined ? undefined : findings[rank];
      answer.rank = isScored(result) ? rank : errorRank;
      if (finding) Object.assign(answer, findingView(finding, intern));
      if (fixed.has(result.id)) answer.badges = [intern('fixed'), ...(answer.badges ?? [])];
      owner.answers.push(answer);
    }
  }
  return {
    variants: report.variants.map(({ name, gated, ran }) => ({ name, gated, ran })),
    cases: [...cases.values()],
    texts: [...texts.keys()],
    k: report.k,
    minCaseScore: report.limits['min-case-score'],
  };
}
