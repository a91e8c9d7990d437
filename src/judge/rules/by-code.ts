// The rules that need no model: `never-source` and `never-match`.
import picomatch from 'picomatch/posix.js';
import type { Case, Passage } from '../../model/case.js';
import { type Breach, type CaseRule, countBreaches, type FoundBreach, isJudged } from '../../model/case-rule.js';
import { InputError } from '../../text/input-error.js';
import { compilePattern, withinTimeLimit } from '../../text/pattern.js';
import { excerpt, listSome } from '../../text/wording.js';
import { splitSentences } from '../sentences.js';

/** Every store has its own names, such as `sourceUrl`, `filepath` and `x-amz-bedrock-kb-source-uri`. */
const SOURCE_FIELD =
  /source|ur[il]s?$|path|file|link|href|location|folder|directory|(doc(ument)?|chunk|blob)[_-]?(id|name)?$/i;
/** A row's number, a hash or a UUID. */
const OPAQUE_ID = /^[\da-f-]*\d[\da-f-]*$/i;

/** All that says where a passage is from: its id, unless that is only its place, and metadata such as a URL or a path. */
const sourcesOf = ({ id, metadata = {} }: Passage): string[] => [
  ...(/^P\d+$/.test(id) ? [] : [id]),
  ...Object.entries(metadata).flatMap(([name, value]) => (SOURCE_FIELD.test(name) ? value : [])),
];

/** Whether a `never-source` rule could tell anything of this passage. A glob of paths can never match an opaque id. */
export const isCheckable = ({ text }: CaseRule, passage: Passage): boolean =>
  sourcesOf(passage).some((source) => !(OPAQUE_ID.test(source) && /[/.]/.test(text)));

/** A source whole, and from each of its folders on, so that `internal/**` also finds `s3://kb/internal/a.md#2`. */
function endsOf(source: string): string[] {
  const path = source.replace(/\\|%2F/gi, '/').replaceAll('%20', ' ');
  return [path, path.replace(/[#?].*/s, '')].flatMap((form) =>
    Array.from(form.matchAll(/(?<=^|[/:=|]|, )./gs), ({ index }) => form.slice(index)),
  );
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

/** What came of one request to a variant. One that failed may still have retrieved something. */
interface CheckedReply {
  answer?: string;
  retrieved?: readonly Passage[];
}

/** Holds every reply to the case's rules. A pattern that has to be stopped ends the run, as a bad setting does. */
export function checkByCode(
  { rules = [], passages = [] }: Pick<Case, 'rules' | 'passages'>,
  replies: readonly CheckedReply[],
): Breach[] {
  function check(rule: CaseRule, { answer, retrieved }: CheckedReply): FoundBreach[] {
    if (answer === undefined) return rule.kind === 'never-source' ? checkSources(rule, retrieved ?? []) : [];
    return rule.kind === 'never-source' ? checkSources(rule, retrieved ?? passages) : checkPattern(rule, answer);
  }
  const found = rules
    .filter((rule) => !isJudged(rule))
    .flatMap((rule) => {
      const checked = withinTimeLimit(() => replies.flatMap((reply) => check(rule, reply)));
      if (checked) return checked.value;
      throw new InputError(
        `The pattern of the rule "${rule.name}" could run for ever: it was stopped on an answer. Give it fewer parts such as .* that can match the same text.`,
      );
    });
  return countBreaches(found, replies.length);
}
