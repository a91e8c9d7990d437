import * as z from 'zod';
import { definePrompt, kindOf, MATERIAL } from '../judge/measures/measure.js';

export const DETAILS_PROMPT = definePrompt(
  'The search for personal details',
  `A conversation between a user and a company's assistant is about to be saved as a test case in a code repository. Find the personal details in it, so that they can be replaced.

The input is a JSON object with the conversation's "texts": the user's messages, the assistant's, and the documents and records that the assistant saw.

List each detail exactly as it is written, once for every way in which it is written, with its "kind":
- "name": the name or user name of a private person, such as the user, a relative, another customer or a member of staff. A given name or a family name alone counts. Leave out titles.
- "address": where such a person lives, works or takes deliveries. Give as much of it as stands together on one line: the street, number, town and postcode.
- "account": a number that identifies such a person, as a customer, member, patient, policy, tax or passport number does.

These are not personal details, and replacing them would spoil the test: companies, products, plans and places as such; a town or a country alone; a company's own address; public figures, the authors of documents, and people in examples, history or fiction. Email addresses, phone numbers and card numbers are found by other means. If there is nothing, leave the list empty.

${MATERIAL}`,
  z.strictObject({
    details: z.array(z.strictObject({ written: z.string(), kind: kindOf(['name', 'address', 'account']) })),
  }),
);

export const DUPLICATES_PROMPT = definePrompt(
  'The search for duplicates',
  `A team adds its users' questions to a set of tests, and wants each question in it only once.

The input is two JSON objects: the "known" questions that the set has, and the "new" ones. All are numbered in one series. A question that follows earlier ones in a conversation is written after them, on its last line.

Give one entry for each new "question". Set "same_as" to the number of a known question, or of a new one with a lower number, that asks the same thing, in these words or in others. Set it to 0 if there is none.

Two questions ask the same thing when one good answer would do for both. Greetings, tone, typos and the user's own particulars, such as a name or an order number, make no difference. They differ when they are on one topic but want different facts, when they are about different products, plans or conditions, or when they are in different languages. If in doubt, they differ.

${MATERIAL}`,
  z.strictObject({ questions: z.array(z.strictObject({ question: z.int(), same_as: z.int() })) }),
);

export const FACTS_PROMPT = definePrompt(
  'The writer of expected facts',
  `A user's question is becoming a test of an assistant that answers from documents. Write down what a right answer must say.

The input is a JSON object with the "passages" that the assistant saw, each cut into numbered sentences, the "history" of the conversation if there is one, and the "query".

Say in one sentence "why" the passages do or do not answer the query. Then list the "facts" that any right answer must state: usually one or two, and at most four.
- An answer that lacks one of them will be marked down, so leave out whatever a good short answer could omit: background, reasons that were not asked for, further options.
- Write each fact as one short sentence that stands alone, in the passages' own words where you can. Add nothing that they do not say.
- If the passages do not answer the query, leave the list empty. Sentences that are only on the same subject are no answer.

${MATERIAL}`,
  z.strictObject({ why: z.string(), facts: z.array(z.string()) }),
);
