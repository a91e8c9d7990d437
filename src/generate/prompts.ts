import * as z from 'zod';
import { definePrompt, MATERIAL } from '../judge/measures/measure.js';

const ROLE = 'The writer of cases';

const TASK = `You write a test case for an assistant that answers people's questions from an organisation's documents. The case will be used to catch the assistant making things up or leaving things out, so it must be one that a real user would ask and that a careful reviewer would keep.

The input is a JSON object with "passages" from the documents, each cut into numbered sentences, the questions "already_asked" about them, and a "suggestion" for the kind of question. Ask about something new. Follow the suggestion only where it comes naturally.

The user has not seen the passages. They have a goal or a problem, and type a question into a chat box.
- First note their "situation" in a few words. Then write their "query" in the documents' language, in one or two short sentences, in their own everyday words and not the passage's.
- Start from the goal, and do not work backwards from a sentence. The user does not know that there is an exception, a conflict or a trick, so never ask "in what case" or "which other", and do not borrow the passage's own example.
- Ask one thing. Name the product, feature or command that it is about, so that someone with all of the documents would know what is meant. Never mention a passage, section, table or example.
- No case is better than a contrived one. Leave "query" empty if the passages hold nothing that a user would ask about: a menu, links, credits, licence text, a fragment, the history of old versions, or the details of a tutorial's own sample.`;

const FACTS = `Then list the "facts" that any right answer must state: usually one or two, and at most four.
- An answer that lacks one of them will be marked down, so leave out whatever a good short answer could omit: background, reasons that were not asked for, further options.
- If several different answers would be right (one reason of many, either of two ways), narrow the query until only one is. A passage may start or end in the middle of a list, so do not ask for all of a list that may go on.
- If the passage only states a problem or introduces a subject, so that what the user really wants is elsewhere, leave "query" empty.
- A sample of code shows how a thing is called, and not all that it does. Do not ask what only a guess from its name would answer.
- Write each fact as one short sentence that stands alone, in the passage's own terms, with the numbers of the sentences that state it; a heading alone states nothing. Add nothing that those sentences do not say.
- The query must not contain or hint at the facts, and must not be answerable with yes or no, or by someone who has never read the documents.`;

/** Each request is answered without sight of the others, so variety has to be asked for. */
export const SUGGESTIONS = {
  answerable: [
    'how to get something done',
    'a symptom or an error, and what to do about it',
    'a few words in lower case, as typed into a search box',
    'a limit, a default, a cost or a time',
    'what happens in a particular case',
    'which option suits a need',
  ],
  unanswerable: [
    'how it works together with something else that the user has',
    'what is left behind when it fails or is interrupted',
    'what happens in an everyday case that the passage passes over',
    'a cost or a length of time',
    'whether it works with a platform, a tool or a format that many users have',
    'a rule or a policy for a particular case',
  ],
} as const;

const facts = z.array(z.strictObject({ sentences: z.array(z.int()), fact: z.string() }));
const opening = { situation: z.string(), query: z.string() };

const ANSWERABLE = z.strictObject({ ...opening, facts });

export const ONE_PASSAGE_PROMPT = definePrompt(
  ROLE,
  `${TASK}

Write a question that the passage answers fully. Prefer what matters most to users over a stray detail.

${FACTS}

${MATERIAL}`,
  ANSWERABLE,
);

export const TWO_PASSAGES_PROMPT = definePrompt(
  ROLE,
  `${TASK}

Write a question whose answer needs the first passage and exactly one of the others: one goal that takes a fact from each, or a choice between two things. Neither passage alone may answer it: before you write, check that each has a needed fact which the other neither states nor shows. It must be one question, not two joined by "and". If no pair gives a natural one, ask about the first passage alone.

${FACTS}

${MATERIAL}`,
  ANSWERABLE,
);

export const FOLLOW_UP_PROMPT = definePrompt(
  ROLE,
  `${TASK}

Write a short conversation. The "earlier_query" is the user's first question, and names the subject. The "earlier_answer" is the assistant's brief reply, taken from the passage. The "query" is the follow-up: it does not name the subject again, but leans on the earlier turns ("it", "that", "and for ..."), and asks for something further that the passage answers fully and the earlier answer did not say. It must be what this user would want next, knowing only the earlier answer. Read alone it must be unclear, so leave out any command or name that tells the subject.

${FACTS}

${MATERIAL}`,
  z.strictObject({
    situation: z.string(),
    earlier_query: z.string(),
    earlier_answer: z.string(),
    query: z.string(),
    facts,
  }),
);

export const UNANSWERABLE_PROMPT = definePrompt(
  ROLE,
  `${TASK}

Write a question on the passage's subject that sounds as if the documents would answer it, but that they do not, so that the only right reply is "I don't know". Ask for one specific thing that an assistant would be tempted to make up.
- The user must need the answer to get their own work done, and many would wonder the same. No trivia about source code, internal names, the documents themselves or the history of a feature.
- Ask about something that must be one way or another, given what the passage describes. Do not suppose that a feature, a command or a limit exists, and do not ask for an exact code, message or maximum that the user has no use for.
- It must have a definite answer that someone at the organisation would know: no opinion, prediction or estimate, and nothing to which "it depends" is a fair reply.
- No part of it may be answered by the passage, follow from it, or be common knowledge.
- Avoid what another page of such documents is likely to cover, and do not build on a false premise that the documents could correct.
- In "search_words", give the words that a page which did answer it would use. They are used to look for such a page.

${MATERIAL}`,
  z.strictObject({ ...opening, search_words: z.string() }),
);

export const ANSWERED_PROMPT = definePrompt(
  'The check of an unanswerable case',
  `A test case claims that an organisation's documents do not answer a user's question, so an assistant that answers it will be failed. Check that claim.

The input is a JSON object with the "query", and the "passages" that match it best, each cut into numbered sentences.

Say in one sentence "why" they do or do not answer it. Then list the "sentences" from which a careful assistant could give a useful answer: to the whole question or a part of it, by a plain inference, or by correcting its premise. Sentences that are only on the same subject do not count. If there are none, leave the list empty.

${MATERIAL}`,
  z.strictObject({ why: z.string(), sentences: z.array(z.int()) }),
);
