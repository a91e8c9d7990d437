import { type Path, simplified } from '../../input/path.js';
import { FIELD_NAMES } from '../../model/case.js';
import { ROLES, type Role } from '../../settings/topics/cases.js';

export { ROLES, type Role };

/** The `fields` setting: the user's own column or path for a field. */
export type FieldMap = Readonly<Partial<Record<Role, Path>>>;

/** What the settings say about how files are read. */
export interface LoadOptions {
  fields: FieldMap;
  /** `case-lists`: which lists hold the cases, in a file that has several. */
  lists?: readonly string[];
  /** `join-rows`: the column whose value the rows of one case share. */
  join?: Path;
}

/** The roles by which a file's shape and a table's header are recognised. */
export const TELLING_ROLES: readonly Role[] = [
  'query',
  'answer',
  'answers',
  'passages',
  'reference_passages',
  'expected_passages',
];

/** How one tool writes its cases. */
export interface ToolShape {
  name: string;
  /** For each role, the columns that may hold it; the first with a value wins. */
  columns: Readonly<Partial<Record<Role, readonly Path[]>>>;
  /** When given, a file has this shape only if it has one of these columns too. */
  marks?: readonly Path[];
  /** In CSV and JSON Lines, a bar separates the passages. */
  joinsWithBar?: boolean;
  /** A file:// path to a script means "run it", and the query may be a file:// path too. */
  loadsVariables?: boolean;
}

export const OWN_SHAPE: ToolShape = {
  name: 'faithgate',
  columns: Object.fromEntries(FIELD_NAMES.map((name) => [name, [name]])),
};

const under = (parent: string, names: readonly string[]): Path[] => names.map((name) => `${parent}.${name}`);
const PASSAGE_NAMES = ['passages', 'retrieved_contexts', 'contexts', 'context', 'documents', 'docs'];

/** A file takes the shape that explains most of its columns; of equals, the earlier. */
export const SHAPES: readonly ToolShape[] = [
  OWN_SHAPE,
  {
    name: 'Ragas',
    columns: {
      query: ['user_input'],
      answer: ['response'],
      passages: ['retrieved_contexts'],
      reference_passages: ['reference_contexts'],
      passage_ids: ['retrieved_context_ids'],
      expected_passages: ['reference_context_ids'],
    },
  },
  {
    name: 'DeepEval',
    columns: {
      query: ['input'],
      answer: ['actual_output'],
      passages: ['retrieval_context'],
      reference_passages: ['context'],
      tool_results: ['tools_called'],
      reference: ['expected_output'],
    },
    marks: ['actual_output', 'expected_output', 'retrieval_context', 'source_file'],
    joinsWithBar: true,
  },
  {
    name: 'Ragas 0.1',
    columns: {
      query: ['question'],
      answer: ['answer'],
      passages: ['contexts'],
      reference: ['ground_truth', 'ground_truths'],
    },
  },
  { name: 'Azure AI', columns: { query: ['query'], answer: ['response'], passages: ['context'] } },
  {
    name: 'LlamaIndex',
    columns: { query: ['query'], reference_passages: ['reference_contexts'], reference: ['reference_answer'] },
  },
  { name: 'attune-rag', columns: { query: ['query'], expected_passages: ['expected_in_top_3'] } },
  {
    name: 'promptfoo',
    columns: {
      query: under('vars', ['query', 'question', 'input']),
      answer: ['providerOutput', 'response.output'],
      error: ['response.error'],
      passages: under('vars', PASSAGE_NAMES),
      tags: ['metadata.tags'],
    },
    loadsVariables: true,
  },
  {
    name: 'LangSmith',
    columns: {
      query: [...under('inputs', ['question', 'query', 'input', 'user_input', '*']), 'input_question'],
      passages: under('inputs', PASSAGE_NAMES),
      history: under('inputs', ['history', 'chat_history']),
      reference: ['reference_outputs.*', ...under('reference', ['answer', 'output']), 'reference_outputs.answer'],
      reference_passages: under('outputs', PASSAGE_NAMES),
      tags: ['metadata.tags'],
    },
  },
  {
    name: 'Bedrock',
    columns: {
      query: ['prompt.content[].text', 'inputRecord.prompt.content[].text'],
      answer: ['output.text'],
      passages: ['output.retrievedPassages.retrievalResults', 'output.retrievedResults.retrievalResults'],
      reference_passages: ['referenceContexts[].content[].text'],
      reference: ['referenceResponses[].content[].text'],
    },
  },
  {
    name: 'Azure AI results',
    columns: {
      query: under('inputs', ['query', 'question']),
      answer: ['inputs.response'],
      passages: ['inputs.context'],
      reference: ['inputs.ground_truth'],
    },
  },
  {
    name: 'Giskard',
    columns: { query: ['question'], answer: ['agent_answer'], reference_passages: ['reference_context'] },
  },
];

/** The keys under which a file lists its cases. */
export const CONTAINERS = ['cases', 'tests', 'examples', 'queries', 'goldens', 'test_cases'];
/** The keys under which a record lists a conversation's turns, each written like a case. The first is Bedrock's. */
export const TURN_LISTS = ['conversationTurns', 'turns', 'conversation'] as const;
/** Where a record keeps a whole conversation as messages, if not in place of its query. */
export const MESSAGE_LISTS: readonly Path[] = [
  ...['conversation', 'inputs.conversation', 'input', 'inputs', 'request', 'body', 'params', 'vars'].map(
    (parent) => `${parent}.messages`,
  ),
  ...['messages', 'turns', 'conversation', 'conversations', 'dialogue', 'chat'],
];
/** Objects whose keys are the user's own, and so count as columns in messages. */
export const COLUMN_GROUPS = ['vars', 'inputs', 'outputs'];
/** Columns whose value is a tag. */
export const TAG_COLUMNS: readonly Path[] = ['difficulty', 'metadata.difficulty'];

/** Names that are in wide use, and belong to no one tool. */
const COMMON_NAMES: ToolShape['columns'] = {
  passages: ['passage'],
  history: ['conversation_history', 'chat_history', 'message_history', 'previous_turns'],
  reference: [
    ...['ground_truth_answer', 'expected_answer', 'expected_response', 'gold_answer', 'golden_answer'],
    // These are a LangSmith dataset's references. Beside any other reference, they are what an experiment recorded.
    ...['outputs.answer', 'outputs.output', 'output_answer'],
  ],
  expected_facts: ['expectations.expected_facts'],
  error: ['error_message', 'error_msg', 'exception'],
  tool_results: ['tool_results', 'tool_outputs'],
};

const NAMES = new Map(
  ROLES.map((role) => [
    role,
    [...new Set([...SHAPES.flatMap(({ columns }) => columns[role] ?? []), ...(COMMON_NAMES[role] ?? [])])],
  ]),
);

/** Every column that any tool uses for a role, since people mix one tool's names with another's. */
export const namesFor = (role: Role): readonly Path[] => NAMES.get(role) ?? [];

const KNOWN_NAMES = new Set([...NAMES.values()].flat().map(simplified));
export const isKnownName = (name: string): boolean => KNOWN_NAMES.has(simplified(name));
