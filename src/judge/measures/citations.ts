import * as z from 'zod';
import type { Passage } from '../../model/case.js';
import { type Claim, isSupported } from '../../model/claim.js';
import { grouped } from '../../model/grouped.js';
import { type MarkItem, markOf } from '../../model/result.js';
import { listSome } from '../../text/wording.js';
import type { JudgedAnswer, Measurements } from '../judge.js';
import { numberPassages, type Sentence, splitSentences } from '../sentences.js';
import { shownPassages } from '../shown.js';
import { type CitationMarker, markersIn, unreadableMarkerIn } from './markers.js';
import { ask, definePrompt, MATERIAL, type Measurer, miscount, unknownSentence } from './measure.js';

const PROMPT = definePrompt(
  'The check of citations',
  `An assistant's answer cites passages. For some of its citations, an earlier reader found the support in a different passage from the cited one. Two passages can say the same thing, so check whether the cited passage supports the claims as well.

The input is two JSON objects. The first has the "passages", each with a "number", and with "sentences" numbered in one series through all of them. The second has the "checks". Each has a number, the "claims" of one answer sentence, and the numbers of the passages that the sentence "cites".

Give one entry in "checks" for every check. Its "evidence" is the number of a sentence, in one of that check's cited passages, which states at least one of its claims. A faithful paraphrase counts. Being on the same subject does not. If the cited passages state none of the claims, "evidence" is 0, whatever other passages say.

${MATERIAL}`,
  z.strictObject({ checks: z.array(z.strictObject({ check: z.int(), evidence: z.int() })) }),
);

const ONLY_MARKUP = /^(?:[ *_([]|<sup>){0,8}$/;
const OPENS_WITH_MARKER = /^[ *_]{0,4}[[(【]/;

/** A marker whose sentence has its support in another passage. It is wrong only if a second look says so. */
interface Mismatch {
  item: MarkItem;
  claims: Claim[];
  cites: number[];
}

/**
 * Gives the number of the sentence that each marker, taken in order, cites for. One that follows a full stop on the same
 * line, as in "It ships today. [faq.md] Returns are free.", belongs to the sentence before it, wherever the text was cut.
 */
function sentenceFinder(answer: string, sentences: readonly Sentence[]): (marker: CitationMarker) => number {
  let index = 0;
  let last = { end: 0, sentence: 0 };
  return ({ start, end, inProse }) => {
    while ((sentences[index + 1]?.start ?? Number.POSITIVE_INFINITY) <= start) index++;
    const follows = (place = 0) => !inProse && place > 0 && ONLY_MARKUP.test(answer.slice(place, start));
    // An answer that opens with a marker puts its markers before their sentences.
    const trails = !OPENS_WITH_MARKER.test(answer) && follows(sentences[index - 1]?.end);
    last = { end, sentence: follows(last.end) ? last.sentence : trails ? index : index + 1 };
    return last.sentence;
  };
}

/** Holds each marker against the evidence that the claim check found. */
function compare({ answer, passages, claims }: JudgedAnswer): { items: MarkItem[]; mismatches: Mismatch[] } {
  const sentences = splitSentences(answer);
  const bySentence = grouped(claims, ({ sentence }) => sentence);
  const mismatches: Mismatch[] = [];
  const sentenceOf = sentenceFinder(answer, sentences);

  const itemOf = (marker: CitationMarker): MarkItem[] => {
    const { text, written, start, end, passages: cites, inProse } = marker;
    const sentence = sentenceOf(marker);
    const own = bySentence.get(sentence);
    if (!own && inProse) return [];
    const item = { text, ...(written !== text && { written }), ok: false, sentence, start, end };
    if (cites.length === 0) return [{ ...item, reason: 'There is no such passage.' }];

    // A line with no claim of its own, such as a list of sources, cites for the whole answer.
    const supported = (own ?? claims).filter(isSupported);
    if (supported.length === 0) return [{ ...item, reason: 'No passage supports this sentence.' }];
    if (supported.every(({ accepted }) => accepted !== undefined)) return [];
    const evidence = supported.flatMap((claim) => claim.evidence);
    if (evidence.some(({ passage_number }) => cites.includes(passage_number))) return [{ ...item, ok: true }];
    const wrong = {
      ...item,
      reason: `The support is in ${listSome([...new Set(evidence.map(({ passage }) => passage))], 3)}.`,
    };
    mismatches.push({ item: wrong, claims: supported, cites });
    return [wrong];
  };
  return { items: markersIn(answer, passages).flatMap(itemOf), mismatches };
}

/** Only an answer with citations that were checked gets a mark: to cite nothing is not to cite wrongly. */
function measured(
  { answer, passages }: JudgedAnswer,
  items: readonly MarkItem[],
  cleared: readonly Mismatch[],
): Measurements {
  if (items.length === 0) {
    // The markers of sentences whose claims were all accepted give no items.
    if (markersIn(answer, passages).some(({ inProse }) => !inProse)) return { citing: 'readable' };
    return { citing: unreadableMarkerIn(answer) ? 'unreadable' : 'nothing' };
  }
  const right = new Set(cleared.map(({ item }) => item));
  const settled = items.map((item) => {
    const { reason: _, ...rest } = item;
    return right.has(item) ? { ...rest, ok: true } : item;
  });
  return { measures: { citations: markOf(settled) }, citing: 'readable' };
}

const placed = (passages: readonly Passage[], places: readonly number[]): Passage[] =>
  places.flatMap((place) => passages[place - 1] ?? []);

export const citations: Measurer = {
  // The suffix stands for the reading of markers. A base that was read otherwise is measured again, from the cache.
  rubric: `${PROMPT.rubric}-2`,

  async withClaude(judged, _, reviewer) {
    if (judged.claims.length === 0) return { ok: true, value: {} };
    const { items, mismatches } = compare(judged);
    if (mismatches.length === 0) return { ok: true, value: measured(judged, items, []) };

    const places = [...new Set(mismatches.flatMap(({ cites }) => cites))].sort((a, b) => a - b);
    const cited = placed(judged.passages, places);
    const sentences = numberPassages(cited);
    const checks = mismatches.map(({ claims, cites }, index) => ({
      check: index + 1,
      claims: claims.map(({ claim }) => claim),
      cites: cites.map((place) => places.indexOf(place) + 1),
    }));
    const taken = await ask(
      PROMPT,
      {
        input: [{ passages: shownPassages(cited) }, { checks }],
        entries: Math.ceil(checks.length / 3),
        check: (reply) =>
          miscount(
            'check',
            reply.checks.map(({ check }) => check),
            checks.length,
          ) ??
          unknownSentence(
            'the passages',
            reply.checks.flatMap(({ evidence }) => evidence || []),
            sentences.length,
          ),
      },
      reviewer,
    );
    if (!taken.ok) return taken;
    const cleared = taken.value.checks
      .filter(({ check, evidence }) => checks[check - 1]?.cites.includes(sentences[evidence - 1]?.passage_number ?? 0))
      .flatMap(({ check }) => mismatches[check - 1] ?? []);
    return { ok: true, value: measured(judged, items, cleared) };
  },

  offline: {
    names: ['citations'],
    async take(judged) {
      const { goldenCase, passages, claims } = judged;
      if (claims.length === 0) return {};
      const { judgeOffline } = await import('../offline/judge.js');
      const { items, mismatches } = compare(judged);
      const cleared = mismatches.filter((mismatch) => {
        const answer = mismatch.claims.map(({ claim }) => claim).join('\n\n');
        const input = { query: goldenCase.query, answer, passages: placed(passages, mismatch.cites) };
        return judgeOffline(input).claims.some(isSupported);
      });
      return measured(judged, items, cleared);
    },
  },
};
