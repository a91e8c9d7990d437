// Inputs in the shapes of public projects, rewritten small by a model around one question. `paths` is what the
// project's owner would fill in. `stops` marks an input that holds no text of its evidence, and must not be judged.
import { ANSWER, lines, named, QUERY, sse, TEXTS } from './reply-shapes.js';

const TOKENS = ANSWER.split(/(?= )/);
const HALF = TOKENS.slice(0, 5);
const SENTENCES = ANSWER.split(/(?<=\.) /);
const docs = (make) => TEXTS.map((text, index) => make(text, `tools-${index + 1}.md`, index));
const data = (type, value) => ({ type, data: value });
const plain = docs((text, id) => ({ id, text }));
const weKnora = (response_type, content, more) =>
  named('message', { id: 'r1', response_type, content, done: false, knowledge_references: null, ...more });
const weKnoraDocs = docs((content, knowledge_title, id) => ({ id: `c${id}`, content, knowledge_title }));
const flow = (event_type, stage, payload) => ({ flow_event: { stream_id: 's1', event_type, stage, payload } });
const deltas = (tokens) => tokens.map((delta) => named('token', { id: 'm1', delta }));
const omni = (tokens) => [
  named('meta', { model: 'llama', generation_id: 'g1' }),
  ...tokens.map((delta) => named('delta', { delta, text: delta, generation_id: 'g1' })),
];

export const REPLIES = {
  'pgEdge RAG Server': {
    body: sse(
      TOKENS.map((content) => ({ type: 'chunk', content })),
      { type: 'done' },
    ),
    paths: { answer: 'chunk.content' },
    hasPassages: false,
    broken: [
      sse(
        HALF.map((content) => ({ type: 'chunk', content })),
        { type: 'error', error: 'upstream closed' },
      ),
    ],
  },
  'TanStack AI': {
    body: sse(
      { type: 'thinking', delta: 'Check the rules.', content: 'Check the rules.' },
      { type: 'tool_result', toolCallId: 't1', content: JSON.stringify(plain) },
      TOKENS.map((delta, index) => ({ type: 'content', delta, content: TOKENS.slice(0, index + 1).join('') })),
      { type: 'done', finishReason: 'stop' },
      '[DONE]',
    ),
    paths: { answer: 'content.delta', passages: 'tool_result.content' },
    broken: [
      sse(
        HALF.map((delta) => ({ type: 'content', delta })),
        { type: 'done', finishReason: 'length' },
      ),
    ],
  },
  'WeKnora, with an agent': {
    body: sse(
      weKnora('thinking', 'The user asks about rental periods.'),
      weKnora('references', '', { knowledge_references: weKnoraDocs }),
      TOKENS.map((token) => weKnora('answer', token)),
      weKnora('answer', '', { done: true }),
    ),
    paths: { answer: 'content', passages: 'knowledge_references' },
    broken: [
      sse(weKnora('references', '', { knowledge_references: weKnoraDocs }), weKnora('error', 'Model timed out')),
    ],
  },
  'support_rag, with its end mark as a token': {
    body: sse(
      TOKENS.map((token) => ({ token })),
      { final_data: { confidence: 0.9 } },
      { token: '[DONE]' },
    ),
    paths: { answer: 'token' },
    hasPassages: false,
  },
  'support_rag, sources by title': {
    body: { data: { answer: ANSWER, sources: [{ document_id: '12', title: 'Rental FAQ', relevance: 0.9 }] } },
    paths: { answer: 'data.answer', passages: 'data.sources' },
    stops: true,
  },
  'OmniAI, with an error before done': {
    body: sse(omni(TOKENS), named('done', { status: 'ok' })),
    paths: { answer: 'delta.text' },
    hasPassages: false,
    broken: [
      sse(omni(HALF), named('error', { code: 'no_models', message: 'No models' }), named('done', { status: 'ok' })),
    ],
  },
  'rebuild, with a reason in done': {
    body: sse(deltas(TOKENS), named('done', { id: 'm1', finish_reason: 'stop', sources: plain })),
    paths: { answer: 'token.delta', passages: 'done.sources' },
    broken: [sse(deltas(HALF), named('done', { id: 'm1', finish_reason: 'length', sources: plain }))],
  },
  'cli-chat, with tool progress': {
    body: sse(
      ['Let me', ' look.'].map((content) => named('token', { content })),
      named('tool_call', { tool: 'search', args: { q: 'drill' } }),
      named('tool_progress', { tool: 'search', message: 'Searching the catalogue now' }),
      TEXTS.map((result) => named('tool_result', { tool: 'search', result })),
      TOKENS.map((content) => named('token', { content })),
      named('done', {}),
    ),
    paths: { answer: 'token.content', passages: 'tool_result.result' },
  },
  'FlowEvent envelope': {
    body: sse(
      flow('stream_started', 'transport', {}),
      flow('reasoning_delta', 'content', { chunk: 'The user wants the period. ' }),
      TOKENS.map((chunk) => flow('text_delta', 'content', { chunk })),
      flow('stream_ended', 'transport', {}),
    ),
    paths: { answer: 'flow_event.payload.chunk' },
    hasPassages: false,
    broken: [
      sse(
        HALF.map((chunk) => flow('text_delta', 'content', { chunk })),
        flow('stream_error', 'transport', { error: 'Lost' }),
      ),
    ],
  },
  'Hopeflow, with commands in the text': {
    body: sse('[chat_stream_serve_start]', '[retrieve_chunk_done]', TOKENS, '[chat_stream_serve_done]'),
    paths: { answer: 'text' },
    hasPassages: false,
  },
  'Django, a character an event': {
    body: sse(
      data('step', { step: 1, title: 'Planner', desc: 'Reading the question' }),
      [...ANSWER].map((character) => data('char', character)),
      data('suggestions', ['Can I rent a ladder as well?']),
      data('sources', plain),
      { type: 'done' },
    ),
    paths: { answer: 'char.data', passages: 'sources.data' },
  },
  'FastAPI, sources without text': {
    body: sse(
      { type: 'sources', sources: docs((_, filename) => ({ filename, chunk_index: 3, score: 0.8 })) },
      TOKENS.map((content) => ({ type: 'token', content })),
      { type: 'done', full_answer: ANSWER },
    ),
    paths: { answer: 'token.content', passages: 'sources.sources' },
    stops: true,
  },
  'FastAPI, two kinds of source': {
    body: sse(
      data('sources', [{ filename: 'tools.md', preview: TEXTS[0] }]),
      data('web_sources', [{ title: 'Fees', url: 'https://example.com/fees', preview: TEXTS[1] }]),
      TOKENS.map((token) => data('token', token)),
    ),
    paths: { answer: 'token.data', passages: 'data[].preview' },
  },
  'LlamaIndex, relayed': {
    body: sse(
      TOKENS.map((token) => data('text', token)),
      data(
        'sources',
        docs((text, id) => ({ id, text: `${text}...` })),
      ),
      { type: 'end' },
    ),
    paths: { answer: 'text.data', passages: 'sources.data' },
    broken: [
      sse(
        HALF.map((token) => data('text', token)),
        data('error', 'Connection reset'),
        data('sources', plain),
      ),
    ],
  },
  'HFDT, lines of parts': {
    body: lines(TOKENS.map((part) => ({ part }))),
    paths: { answer: 'part' },
    hasPassages: false,
  },
  'Martian, a list that ends on an empty item': {
    body: { data: [...TOKENS.map((content) => ({ role: 'assistant', content })), {}] },
    paths: { answer: 'data[].content' },
    hasPassages: false,
  },
  'AI SDK 4 lines, written by Python': {
    body: lines(
      `2:${JSON.stringify([{ sources: plain }])}`,
      TOKENS.map((token) => `0:${JSON.stringify(token)}`),
      'd:{"finishReason":"stop"}',
    ),
    paths: { answer: 'text', passages: 'sources' },
    broken: [
      lines(
        HALF.map((token) => `0:${JSON.stringify(token)}`),
        '3:"Rate limited"',
      ),
    ],
  },
  ScienceSage: {
    body: {
      answer: ANSWER,
      context_chunks: TEXTS,
      sources: ['[1] https://example.com/a', '[2] https://example.com/b'],
    },
    paths: { answer: 'answer', passages: 'context_chunks' },
  },
  'An agent that answers in JSON': {
    body: {
      choices: [
        {
          finish_reason: 'stop',
          message: {
            role: 'assistant',
            content: JSON.stringify({
              answer: ANSWER,
              status: 'ok',
              sources: docs((quote, chunk_id) => ({ chunk_id, quote })),
            }),
          },
        },
      ],
    },
    paths: { answer: 'choices.0.message.content.answer', passages: 'choices.0.message.content.sources[].quote' },
  },
  'Kagi FastGPT': {
    body: {
      meta: { id: 'a1', ms: 900 },
      data: {
        output: ANSWER,
        tokens: 40,
        references: docs((snippet, title) => ({ title, snippet, url: `https://example.com/${title}` })),
      },
    },
    paths: { answer: 'data.output', passages: 'data.references' },
    broken: [{ meta: { id: 'a2' }, data: null, error: [{ code: 101, msg: 'Insufficient credit' }] }],
  },
  'Spring, with a finish flag': {
    body: sse(
      TOKENS.map((delta) => ({ delta, finish: null, references: null })),
      { delta: null, finish: true, references: plain },
    ),
    paths: { answer: 'delta', passages: 'references' },
  },
  'Sources as titles': {
    body: { answer: ANSWER, used_rag: true, sources: ['Tools • Renting', 'Fees • Late returns'] },
    paths: { answer: 'answer', passages: 'sources' },
    stops: true,
  },
};

const scored = docs((text, document_id) => ({ document_id, text, score: 0.7 }));

/** Golden files. With `command: 'audit'`, logs. */
export const FILES = {
  'MTRAG predictions': {
    rows: [
      {
        conversation_id: 'c1',
        task_id: 'c1<::>1',
        input: [{ speaker: 'user', text: QUERY }],
        contexts: scored,
        targets: [{ speaker: 'agent', text: 'Two weeks.' }],
        predictions: [{ text: ANSWER }],
      },
    ],
    paths: { query: 'input[-1].text', answer: 'predictions[].text', passages: 'contexts' },
  },
  GaRAGe: {
    rows: [
      {
        sample_id: 's1',
        question: QUERY,
        question_type: 'SLOW-CHANGING',
        grounding: docs((text, _, index) => ({ age: '2 days', provider: 'web', [`cite_${index + 1}`]: text })),
        evidence_relevant: ['YES', 'YES'],
        answer_generate: ANSWER,
        answer_validate: 'YES',
      },
    ],
    paths: { query: 'question', answer: 'answer_generate', passages: 'grounding' },
  },
  'TREC RAG, a sentence an item': {
    rows: [
      {
        run_id: 'r',
        topic_id: '7',
        topic: QUERY,
        references: ['msmarco_v2.1_doc_51_7665#2_1606', 'msmarco_v2.1_doc_12_2013#0_3977'],
        answer: SENTENCES.map((text, index) => ({ text, citations: [index] })),
      },
    ],
    paths: { query: 'topic', answer: 'answer[].text', passages: 'references' },
    stops: true,
  },
  RAGBench: {
    rows: [
      {
        id: '1',
        question: QUERY,
        documents: TEXTS,
        documents_sentences: TEXTS.map((text, index) => [[`${index}a`, text]]),
        response: ANSWER,
        all_relevant_sentence_keys: ['0a'],
      },
    ],
    paths: { passages: 'documents' },
  },
  'A canonical answer beside the model’s': {
    rows: [
      {
        query: QUERY,
        answer: 'Two weeks, with a fee after that.',
        contexts: ['Drills go out for two weeks.'],
        tags: ['rentals'],
        model_answer: ANSWER,
        retrieved_contexts: TEXTS,
      },
    ],
    paths: { query: 'query', answer: 'model_answer', passages: 'retrieved_contexts' },
  },
  'A list of generated answers': {
    rows: [
      {
        question: QUERY,
        contexts: docs((text, url) => ({ text, url })),
        sources: ['tools-1.md'],
        generated_answer: [ANSWER],
        reference_answers: ['Two weeks.'],
      },
    ],
    paths: { query: 'question', answer: 'generated_answer', passages: 'contexts' },
  },
  'Unitxt, end to end': {
    rows: [
      {
        question: QUERY,
        reference_answers: ['Two weeks.'],
        reference_contexts: ['Drills go out for two weeks.'],
        prediction: JSON.stringify({ answer: ANSWER, contexts: TEXTS, context_ids: ['a', 'b'] }),
      },
    ],
    paths: { query: 'question', answer: 'prediction.answer', passages: 'prediction.contexts' },
  },
  'RAG-logger': {
    command: 'audit',
    rows: [
      {
        timestamp: '2026-03-20 10:00:00',
        query: QUERY,
        steps: { retrieval: { name: 'retrieval', duration: 1 } },
        retrieval_results: { text: { total_docs: 9, retrieved_docs: docs((content, id) => ({ id, content })) } },
        llm_input: `Answer this: ${QUERY}`,
        llm_output: ANSWER,
        messages: [],
      },
    ],
    paths: { query: 'query', answer: 'llm_output', passages: 'retrieval_results.text.retrieved_docs' },
  },
  finstat: {
    command: 'audit',
    rows: [
      {
        entry_id: 'e1',
        query: { question: QUERY, file_name: 'tools.pdf', conversation_id: 'c1' },
        retrieval: {
          keyword_matches: ['drill'],
          top_chunks: docs((text_preview, chunk_id) => ({ chunk_id, distance: 1.2, text_preview })),
        },
        response: { answer: ANSWER, answer_length: 70 },
      },
    ],
    paths: { query: 'query.question', answer: 'response.answer', passages: 'retrieval.top_chunks' },
  },
  'A log of titles and links': {
    command: 'audit',
    rows: [
      {
        query: QUERY,
        normalized_query: 'keep rented drill',
        retrieved_chunks: docs((_, name) => ({
          title: 'Renting power tools from our shops',
          url: `https://example.com/${name}`,
          rrf_score: 0.03,
        })),
        answer: ANSWER,
        latency_ms: 900,
      },
    ],
    paths: { query: 'query', answer: 'answer', passages: 'retrieved_chunks' },
    stops: true,
  },
  'A log of runs': {
    command: 'audit',
    rows: [
      {
        query_id: 'q1',
        query_text: QUERY,
        retrieved_chunks: scored,
        model_output: ANSWER,
        prompt_id: 'rag_v1',
        notes: null,
      },
    ],
    paths: { query: 'query_text', answer: 'model_output', passages: 'retrieved_chunks' },
  },
  'A log with a ground truth': {
    command: 'audit',
    rows: [{ interaction_id: 'i1', query: QUERY, contexts: TEXTS, llm_response: ANSWER, ground_truth: 'Two weeks.' }],
    paths: { query: 'query', answer: 'llm_response', passages: 'contexts' },
  },
  'A log of chunk ids': {
    command: 'audit',
    rows: [
      {
        query: QUERY,
        answer: ANSWER,
        retrieved_chunks: ['c6c2b43b_chunk_42', 'c6c2b43b_chunk_43'],
        success: true,
        error: null,
      },
    ],
    paths: { query: 'query', answer: 'answer', passages: 'retrieved_chunks' },
    stops: true,
  },
};

/** Each writes a right citation of a passage, given its id and its place from 0. */
export const CITATIONS = {
  PlateeRAG: (id) => `[Cite. {"file_name": "${id}", "page_number": 3, "line_start": 15}]`,
  'Turn and result': (_, place) => `[[cite:s0r${place}]]`,
  'Document and chunk': (id, place) => `[[citation:${id}:c${place}]]`,
  'Numbered, with a quotation': (_, place) => `[CITATION:${place + 1}:QUOTE:"${TEXTS[place].slice(0, 20)}"]`,
  LaTeX: (id) => `\\cite{${id}}`,
};
