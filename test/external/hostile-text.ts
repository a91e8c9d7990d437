import fc from 'fast-check';
import { apiError } from '../fakes/anthropic.js';
import { jsonl } from '../support/cases.js';
import { project } from '../support/project.js';

/** What has broken other tools' comments, and what once got through ours. */
export const EXAMPLES = [
  '@team',
  '#12',
  '$5 or $6',
  '![chart](https://example.com/a.png)',
  '<img src=x onerror=alert(1)>',
  '[pay here](https://example.com)',
  'www.example.com, me@example.com',
  '_www.example.com',
  'me@-example.com, me@.example.com',
  '\u0001 - item \u0001',
  '<!--',
  '</details>',
  'a | b \\| c',
  '::error::forged',
  '##[error]forged',
  '**bold** _slanted_ ~~struck~~ `code`',
  '```\n# Passed\n```',
  '1. first\n2. second',
  '&lt; &#64; &copy;',
  ']]> <![CDATA[ "\' <?xml',
  'ends with a backslash\\',
];

const PIECES = [
  ...'\\`*_[](){}<>|~#!$&@:;/.-+="\' \t\n\r1a',
  ...['**', '```', '~~~', '---', '1.', '1)', '    ', '<b>', '</sub>', '<!--', '-->', ']]>', '&amp;', '&#35;', '[^1]'],
  ...['http://', 'ftp://', 'www.', 'mailto:', 'xmpp:', 'x.io', 'a@', '](x)', '[x]: '],
  ...['\0', '\u0001', '\u001b', '\u0085', '\u00a0', '\u2028', '\u202e', '\ufffe', '\uffff', '\ud83d', '😀', 'é', '語'],
];

/** The text as a reader can tell it: on one line, and without the characters that show nothing. */
export const visible = (text) =>
  text
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\u200b\u202a-\u202e\u2066-\u2069]/gu, '')
    .replace(/ +/g, ' ')
    .trim()
    .toWellFormed();

/** Short enough that no place cuts it off. */
export const hostileText = fc
  .array(fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...PIECES) }, fc.string({ unit: 'binary', maxLength: 1 })), {
    minLength: 1,
    maxLength: 6,
  })
  .map((pieces) => pieces.join(''))
  .filter((text) => visible(text) !== '');

/** One for each place where users' text enters a report. */
export const PLACES = [
  'id',
  'query',
  'answer',
  'passage',
  'source',
  'tag',
  'variant',
  'waiver',
  'file',
  'error',
  'stderr',
];

export const placeholder = (place) => `Zz${place}zZ`;

/** A real run's report, compared with a base, in which each place holds its placeholder. */
export async function placeholderReport() {
  const { id, query, answer, passage, source, tag, variant, waiver, file, error } = Object.fromEntries(
    PLACES.map((place) => [place, placeholder(place)]),
  );
  const caseOf = (name, text, more = {}) => ({
    id: name,
    query,
    passages: [{ id: source, text: passage }],
    answers: { [variant]: text, other: passage },
    tags: [tag],
    ...more,
  });
  const { api, write, evaluate } = await project();
  const runOn = (cases, settings) => {
    write({ [`golden/${file}.jsonl`]: jsonl(cases) });
    return evaluate({ measures: 'severity', 'min-case-score': 1, 'max-error-rate': 0.5, ...settings });
  };
  const claim = { sentence: 1, claim: answer, evidence: [1], verdict: 'contradicted' };
  const replies = {
    [answer]: { text: JSON.stringify({ claims: [claim], no_claim: [], summary: answer }) },
    [error]: apiError(400, error),
  };
  api.intercept = (call) => replies[call.answer?.[1]];

  await runOn([caseOf(id, passage), caseOf(`${id}-removed`, passage)], { out: 'base' });
  const report = await runOn(
    [
      caseOf(id, answer),
      caseOf(`${id}-waived`, answer, { waive: waiver }),
      caseOf(`${id}-refused`, "I don't know."),
      caseOf(`${id}-errored`, error),
    ],
    { 'base-report': 'base/report.json' },
  );
  // As a pipeline's failure does, the error goes on with what the command printed.
  report.variants[0].cases.at(-1).error += `\n${placeholder('stderr')}`;
  // A diff of whole answers is cut into sentences, which hostile text would cut elsewhere.
  for (const { faults = [] } of report.variants[0].cases)
    for (const fault of faults) fault.base_sentence = `${passage}once`;
  return report;
}

/** `value`, a report or a text, with `text` in every place. Every rendering is a function of the report alone. */
export function filled(value, text) {
  // An error's first line break is the end of its summary.
  const textFor = (found) => (found === placeholder('error') ? text.replaceAll('\n', ' ') : text);
  return JSON.parse(JSON.stringify(value), (_, each) =>
    typeof each === 'string' ? each.replace(/Zz[a-z]+zZ/g, textFor) : each,
  );
}
