// Ids, model names and attribute values are shown in public, but an app can put anything in them.
import type { ReportCase } from '../model/case.js';
import type { Report } from '../model/report.js';

const ID = /^[\w.:/=+#|-]{1,200}$/;
const EMAIL = /\S@[\w.-]+\.[a-z]{2,}/i;
/** Longer than this, and a name is a sentence. */
const [MOST_WORDS, LONGEST_NAME] = [3, 100];
/** A shorter name, such as a product's, may be in a question by chance. */
const SHORTEST_QUOTE = 16;

/** Letters and digits alone, so that a quote is known however it was escaped or wrapped. */
const lettersAndDigits = (text: string): string =>
  text
    .replace(/\\[nrt]/g, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

function repeatsQuestion(name: string, { query }: ReportCase): boolean {
  const [letters, asked] = [lettersAndDigits(name), lettersAndDigits(query)];
  return letters === asked || (letters.length >= SHORTEST_QUOTE && asked.includes(letters));
}

/** These scripts put no spaces between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]{1,2}/gu;

const isProse = (name: string): boolean =>
  name.length > LONGEST_NAME ||
  name.replace(UNSPACED, ' $& ').trim().split(/\s+/).length > MOST_WORDS ||
  EMAIL.test(name);

/** What to show in place of each id that is no mere id: the case's place in the report. */
export function idAliases({ cases }: Report): Map<string, string> {
  return new Map(
    cases.flatMap((each, index) =>
      ID.test(each.id) && !(each.id.length >= SHORTEST_QUOTE && repeatsQuestion(each.id, each))
        ? []
        : [[each.id, `(case ${index + 1})`]],
    ),
  );
}

/** What to show in place of each model name or attribute value that may be a user's words or address. */
export function labelAliases({ cases, trend }: Report): Map<string, string> {
  const withheld = cases.flatMap((each) =>
    [each.trace?.model ?? [], Object.values(each.trace?.attributes ?? {})]
      .flat()
      .filter((name) => isProse(name) || repeatsQuestion(name, each)),
  );
  // A group of failed requests can explain a change, and has no case.
  const explaining = (trend?.changes ?? []).flatMap(({ groups = [] }) => groups.map(({ value }) => value));
  return new Map(
    [...new Set([...withheld, ...explaining.filter(isProse)])].map((name, index) => [name, `(withheld ${index + 1})`]),
  );
}
