import * as z from 'zod';
import { type Claim, isSupported } from '../../model/claim.js';
import { numberPassages, splitSentences } from '../sentences.js';
import { shownHistory, shownPassages } from '../shown.js';
import { ask, definePrompt, kindOf, MATERIAL, type Measurer, miscount, numbered, unknownSentence } from './measure.js';

const SERIOUS = ['conflict', 'invented'] as const;
const MINOR = ['stated', 'follows', 'loose', 'filler'] as const;

const PROMPT = definePrompt(
  'The second reading',
  `You are the second reader in an audit of answers from a retrieval-augmented assistant. A deliberately strict first reader has flagged some claims in an answer as not stated by its passages. Some flags are real faults and some are pedantic. A team blocks a release on what you call serious, so sort them: did the assistant bring in information that it was not given, or get the given information wrong?

# Input

Two JSON objects. The first has the "passages", with "sentences" numbered in one series, any earlier turns as "history", and the user's "query". The second has the "answer", cut into numbered sentences, and the "flags": each has a number, the claim, and the number of its answer sentence. History and query tell you what is meant; they are not evidence.

# Kinds

For each flag, find the passage sentence that comes closest to the claim, read the claim in its answer sentence, and choose one kind.

Serious:
- "conflict": the passages say otherwise. Another number, name, date, order or polarity; a fact about one thing applied to another; a condition or limit dropped so that the meaning changes; something credited to a passage that does not say it; or a statement that the passages lack something that they have.
- "invented": the claim gives information that is nowhere in the passages: a fact, figure, name, definition, step, ingredient, tool, cause, effect, benefit, example or piece of specific advice. It is invented even if it is true, typical, common knowledge or good sense, and even if it is hedged. A conclusion drawn from the passages' silence is invented too.

Minor:
- "stated": the passages do say it, in other words, in pieces or in garbled form, perhaps with a slightly different emphasis or a softer or firmer tone that would not change what the reader does.
- "follows": it adds nothing to what the passages state, and only counts, converts, compares or sums them up, or ties them to the subject of the query, which they are plainly about. Anyone could derive it with no knowledge of the subject.
- "loose": it is built only from what the passages give, and is imprecise in a way that would not change what the user concludes or does: a somewhat wider word ("most" for "many", "typically" for "can"), a right figure under a loose label, a side detail under a neighbouring heading, or something that the conversation has already established, repeated in passing. A wrong figure, name or polarity is never loose, and neither is a dropped condition that decides whether the answer applies to the user.
- "filler": it carries no information about the subject: a pleasantry, a general caution or suggestion to ask an expert, a trivial opening or closing step such as "gather what you need" or "enjoy", a true remark about the passages themselves, the user's own words repeated, or sample values in code that the user asked for.

The test between "invented" and the minor kinds: could a writer who knows nothing of the subject, and has only these passages and this conversation, have written the claim? If it took knowledge from elsewhere, it is invented.

# Reply

One entry in "reviews" for every flag. "closest" is one passage sentence number, or 0 when no sentence is on the claim's subject. "why" is one short, plain sentence for the team, which names the part that is new or different, and uses no sentence numbers.

${MATERIAL}`,
  z.strictObject({
    reviews: z.array(
      z.strictObject({ flag: z.int(), closest: z.int(), why: z.string(), kind: kindOf([...SERIOUS, ...MINOR]) }),
    ),
  }),
);

/** A second reading of the flagged claims alone. It never changes a verdict, and so never the score. */
export const severity: Measurer = {
  rubric: PROMPT.rubric,
  async withClaude({ goldenCase: { query, history }, answer, passages, claims }, _, reviewer) {
    const flagged = claims.filter((claim) => !isSupported(claim));
    if (flagged.length === 0) return { ok: true, value: {} };
    const evidence = numberPassages(passages);
    const flags = flagged.map(({ claim, sentence }, index) => ({ flag: index + 1, claim, sentence }));
    const taken = await ask(
      PROMPT,
      {
        input: [
          { passages: shownPassages(passages), history: shownHistory(history), query },
          { answer: numbered(splitSentences(answer)), flags },
        ],
        entries: flags.length,
        check: ({ reviews }) =>
          miscount(
            'flag',
            reviews.map(({ flag }) => flag),
            flags.length,
          ) ??
          unknownSentence(
            'the passages',
            reviews.flatMap(({ closest }) => closest || []),
            evidence.length,
          ),
      },
      reviewer,
    );
    if (!taken.ok) return taken;

    const reviews = new Map(taken.value.reviews.map((review) => [flagged[review.flag - 1], review]));
    const reviewed = claims.map((claim): Claim => {
      const review = reviews.get(claim);
      if (!review) return claim;
      const closest = evidence[review.closest - 1];
      const isMinor = MINOR.some((kind) => kind === review.kind);
      return {
        ...claim,
        severity: isMinor ? 'minor' : 'serious',
        reason: review.why.trim(),
        ...(closest && { closest }),
      };
    });
    return { ok: true, value: { claims: reviewed } };
  },
};
