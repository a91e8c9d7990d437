import * as z from 'zod';
import { passageSchema, writtenCaseSchema } from '../model/case.js';

type Schema = z.core.JSONSchema.BaseSchema;

/** An editor sees `35` as a number and `no` as a boolean. The loader takes both as the text that was typed. */
const TEXT = ['string', 'number', 'boolean', 'null'];
const passage = { $ref: '#/definitions/passage' };
const cases = { type: 'array', minItems: 1, items: { $ref: '#/definitions/case' } };

/** People may write less than a loaded case holds: any text unquoted, and one item in place of a list. */
function asPeopleWriteIt({ zodSchema, jsonSchema }: { zodSchema: unknown; jsonSchema: Schema }): void {
  const replace = (by: object) => {
    for (const key of Object.keys(jsonSchema)) if (key !== 'description') delete jsonSchema[key];
    Object.assign(jsonSchema, by);
  };
  if (zodSchema === passageSchema) replace(passage);
  else if (jsonSchema.type === 'string' && !jsonSchema.enum) replace({ type: TEXT });
  else if (jsonSchema.type === 'array')
    replace({ anyOf: [jsonSchema.items, { type: 'array', items: jsonSchema.items }] });
}

const { properties } = z.toJSONSchema(writtenCaseSchema, { io: 'input', target: 'draft-7', override: asPeopleWriteIt });

/** faithgate's own golden shape, for completion and checks in editors. The loader does not use it. */
export const goldenJsonSchema = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'faithgate golden set',
  anyOf: [{ type: 'object', required: ['cases'], properties: { cases } }, cases, cases.items],
  definitions: {
    passage: {
      anyOf: [
        { type: TEXT, description: "The passage's text, or file://path, relative to this file." },
        {
          type: 'object',
          description: 'A passage, whose other fields are its metadata. Without "text", a record such as an order.',
          properties: {
            id: { type: TEXT, description: 'What answers and expected_passages call it. Default: P1, P2, ...' },
            text: { type: TEXT, description: "The passage's text, or file://path, relative to this file." },
            metadata: { type: 'object', description: 'What the answering model saw beside the text, such as a title.' },
          },
        },
      ],
    },
    case: {
      type: 'object',
      required: ['query'],
      properties: { ...properties, difficulty: { type: TEXT, description: 'Counts as one more tag.' } },
    },
  },
};
