import type { ReportCase } from '../../model/case.js';
import { isSpecific, termsOf } from '../offline/terms.js';
import { earlierQuestions } from './topic.js';

/** A pasted document is about what it begins with. */
const LONGEST_TEXT = 1000;
/** A question with fewer words of its own is a follow-up, such as "And for children?". */
const LEAST_OWN_WORDS = 3;

/** The stems that say what a text is about, each with its first spelling. Order numbers and amounts say nothing. */
export function subjectWords(text: string): Map<string, string> {
  const terms = termsOf(text.slice(0, LONGEST_TEXT)).filter((term) => isSpecific(term) && !/\d/.test(term.written));
  const words = new Map<string, string>();
  for (const { key, written } of terms) if (!words.has(key)) words.set(key, written);
  return words;
}

/** A question's subject words, and for a follow-up those of the questions before it. */
export function questionWords(traced: ReportCase): Map<string, string> {
  const words = subjectWords(traced.query);
  for (const earlier of earlierQuestions(traced)) {
    if (words.size >= LEAST_OWN_WORDS) break;
    for (const [key, written] of subjectWords(earlier)) if (!words.has(key)) words.set(key, written);
  }
  return words;
}
