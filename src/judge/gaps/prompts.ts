import * as z from 'zod';
import { definePrompt, MATERIAL } from '../measures/measure.js';

export const DIAGNOSIS = definePrompt(
  'The reading of unmet questions',
  `You help a team find out what the users of its retrieval-augmented assistant asked and did not get. Each question below was refused, or was answered with claims that its passages do not support. For each one, say what the user wanted and whether the passages had it.

# Input

A JSON object with "questions". Each has its number, any "earlier" questions of the same conversation, oldest first, the user's "query", the start of the "answer", the answer's "unsupported" claims, and the "passages": the numbered sentences that were retrieved, or those closest to the query if there were many. Questions are independent of each other.

# Reply

One entry in "questions" for every question.

"need": what the user wanted, in at most twelve words that can be understood without the conversation. Work out from the earlier questions what "it" or a bare phrase refers to. Use the user's language. Leave out names of people, addresses, and order, account and phone numbers. For a greeting, thanks or small talk, write "small talk".

"answered_by": the number of one sentence in that question's own passages which gives the user what they wanted, or the main part of it. Give 0 when no sentence does. A sentence that is on the same subject but does not settle the question is not enough, and your own knowledge does not count. The test: could a careful assistant have given a useful, correct answer from these sentences alone?

${MATERIAL}`,
  z.strictObject({ questions: z.array(z.strictObject({ question: z.int(), need: z.string(), answered_by: z.int() })) }),
);

export const GROUPING = definePrompt(
  'The grouping of unmet questions',
  `You sort into topics the questions that a retrieval-augmented assistant failed to answer. The team will take the largest topics, and write or fix the documentation for each.

# Input

A JSON object. "answered" is a sample of questions that the assistant answered well, which show what its product is about. "unmet" has the needs that it did not meet, by number.

# Topics

A topic is what one page or section of documentation would cover, such as "Refunds for annual plans" or "Setting up single sign-on". Needs that the same page would meet belong together, however they are worded and in whatever language. Do not make a topic so wide that nobody could write its page, and never one for "other" or "general" questions: a need that is like no other gets a topic of its own.

"title": two to six words that name the subject, in the language of most of its needs. No names of people, addresses or numbers that identify anyone.

"off_topic": true when the assistant is plainly not meant to answer it: small talk, or a subject that has nothing to do with the product. A subject that is missing from "answered" may be just what the documentation lacks, so when users of this product could reasonably expect an answer, or you cannot tell what the product is, say false. Off-topic needs may share wider topics, such as "Small talk", and never share one with other needs.

# Reply

First "topics", numbered from 1. Then "needs": exactly one entry for every unmet need, in order, with the number of its topic.

${MATERIAL}`,
  z.strictObject({
    topics: z.array(z.strictObject({ topic: z.int(), title: z.string(), off_topic: z.boolean() })),
    needs: z.array(z.strictObject({ need: z.int(), topic: z.int() })),
  }),
);
