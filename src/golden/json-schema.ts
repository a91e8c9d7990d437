/** An editor sees `35` as a number and `no` as a boolean. The loader takes both as the text that was typed. */
const text = { type: ['string', 'number', 'boolean'] };
const answer = { type: [...text.type, 'null'] };
const names = { anyOf: [text, { type: 'array', items: text }] };
const passage = { $ref: '#/definitions/passage' };
const cases = { type: 'array', minItems: 1, items: { $ref: '#/definitions/case' } };

/** faithgate's own golden shape, for completion and checks in editors. The loader does not use it. */
export const goldenJsonSchema = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'faithgate golden set',
  anyOf: [{ type: 'object', required: ['cases'], properties: { cases } }, cases, cases.items],
  definitions: {
    passage: {
      anyOf: [
        { ...text, description: "The passage's text, or file://path, relative to this file." },
        {
          type: 'object',
          required: ['text'],
          properties: {
            id: { ...text, description: 'What answers and expected_passages call it. Default: P1, P2, ...' },
            text: { ...text, description: "The passage's text, or file://path, relative to this file." },
          },
        },
      ],
    },
    case: {
      type: 'object',
      required: ['query'],
      properties: {
        id: { ...text, description: 'Unique in the set. Default: derived from the query.' },
        query: { ...text, description: 'The question.' },
        passages: {
          description: 'What was retrieved for the query. [] means that nothing was.',
          anyOf: [passage, { type: 'array', items: passage }],
        },
        answer: { ...answer, description: 'The answer to judge, as the variant "recorded". Not a reference answer.' },
        answers: { type: 'object', additionalProperties: answer, description: 'Answers to judge, by variant name.' },
        answerable: { type: 'boolean', default: true, description: 'false when refusing is the right answer.' },
        expected_passages: { ...names, description: 'The ids of passages that retrieval should find.' },
        tags: { ...names, description: 'For filtering, and for the breakdown in the report.' },
        difficulty: { ...text, description: 'Counts as one more tag.' },
        waive: { type: 'string', description: 'Why this case is exempt from per-case limits.' },
        label: { enum: ['faithful', 'unfaithful'], description: "A person's verdict on the answer, for calibrate." },
      },
    },
  },
};
