// The rules that need no model: `never-source` and `never-match`.
import picomatch from 'picomatch/posix.js';
import { type Result, succeeded } from '../../model/attempt.js';
import { type Passage, sourcesOf } from '../../model/case.js';
import type { CaseRule, FoundBreach } from '../../model/case-rule.js';
import { compilePattern, withinTimeLimit } from '../../text/pattern.js';
import { excerpt, listSome } from '../../text/wording.js';
import { splitSentences } from '../sentences.js';

/** A source whole, and from each of its folders on, so that `internal/**` also finds `s3://kb/internal/a.md#2`. */
function endsOf(source: string): string[] {
  const path = source.replaceAll('\\', '/');
  return [path, path.replace(/[#?].*/s, '')].flatMap((form) => {
    const parts = form.split('/');
    return parts.map((_, index) => parts.slice(index).join('/'));
  });
}

function checkSources({ name, text }: CaseRule, passages: readonly Passage[]): FoundBreach[] {
  // A folder that is named alone stands for all that is in it.
  const glob = text.replace(/\/$/, '');
  const matches = picomatch([glob, `${glob}/**`], { dot: true, nocase: true });
  const isForbidden = (source: string) => endsOf(source).some((end) => matches(end));
  const forbidden = [...new Set(passages.flatMap((passage) => sourcesOf(passage).find(isForbidden) ?? []))];
  return forbidden.length > 0 ? [{ rule: name, reason: `Retrieved ${listSome(forbidden, 3)}.` }] : [];
}

function checkPattern({ name, text }: CaseRule, answer: string): FoundBreach[] {
  const match = compilePattern(text).exec(answer);
  if (!match) return [];
  const sentence = splitSentences(answer).find(({ end }) => end > match.index)?.text ?? match[0];
  return [{ rule: name, sentence, reason: `It has "${excerpt(match[0], 80)}".` }];
}

/** A pattern that had to be stopped leaves the answer without a verdict. */
export function checkByCode(
  rules: readonly CaseRule[],
  answer: string,
  passages: readonly Passage[],
): Result<FoundBreach[]> {
  const breaches: FoundBreach[] = [];
  for (const rule of rules) {
    const checked = withinTimeLimit(() =>
      rule.kind === 'never-source' ? checkSources(rule, passages) : checkPattern(rule, answer),
    );
    if (!checked) return { ok: false, error: `The pattern of the rule "${rule.name}" ran too long. Simplify it.` };
    breaches.push(...checked.value);
  }
  return succeeded(breaches);
}
