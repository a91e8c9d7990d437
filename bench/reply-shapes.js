// Model-written replies in the shapes that well-known servers use, each with the paths that its owner would give.
// `broken` holds replies of the same server that are cut off or have failed, and must never be judged.

export const QUERY = 'How long can I keep a rented drill?';
export const ANSWER = 'You can keep a drill for 14 days. A late return costs 3 euros a day.';
export const TEXTS = ['Power tools are rented for 14 days at a time.', 'Each day of delay is charged at 3 euros.'];

const TOKENS = ANSWER.split(/(?= )/);
const HALF = TOKENS.slice(0, 5);
const SNAPSHOTS = TOKENS.map((_, index) => TOKENS.slice(0, index + 1).join(''));
const REWRITE = ['rental', ' period', ' power', ' tools'];
const docs = (make) => TEXTS.map((text, index) => make(text, `tools-${index + 1}.md`));
const langChainDocs = docs((page_content, source) => ({ page_content, metadata: { source }, type: 'Document' }));

const asText = (data) => (typeof data === 'string' ? data : JSON.stringify(data));
export const named = (event, data) => ({ line: `event: ${event}\ndata: ${asText(data)}\n\n` });
export const sse = (...events) =>
  events
    .flat()
    .map((event) => event.line ?? `data: ${asText(event)}\n\n`)
    .join('');
export const lines = (...events) => `${events.flat().map(asText).join('\n')}\n`;
const chunk = (delta, finish_reason = null, more = {}) => ({
  id: 'c1',
  choices: [{ index: 0, delta, finish_reason }],
  ...more,
});
const chunks = (tokens, more) => tokens.map((content) => chunk({ content }, null, more));
const typed = (type, more) => ({ type, ...more });

const difySources = docs((content, document_name) => ({ dataset_name: 'Rentals', document_name, score: 0.8, content }));
const dify = (tokens) => [
  { event: 'workflow_started' },
  ...tokens.map((answer) => ({ event: 'message', message_id: 'm1', answer })),
];
const difyEnd = { event: 'message_end', metadata: { retriever_resources: difySources } };
const graphMessage = (content, node, id, more) =>
  named('messages', [{ content, type: 'AIMessageChunk', id, ...more }, { langgraph_node: node }]);
const graphDocs = named('updates', { retrieve: { documents: langChainDocs } });
const chainEvent = (event, run_id, data) => named('data', { event, run_id, data });
const agUi = (tokens) => [
  typed('RUN_STARTED'),
  typed('TOOL_CALL_ARGS', { toolCallId: 't', delta: '{"query": "rental period of power tools"}' }),
  typed('TOOL_CALL_RESULT', { toolCallId: 't', content: JSON.stringify(docs((text, id) => ({ id, text }))) }),
  typed('TEXT_MESSAGE_START', { messageId: 'm' }),
  ...tokens.map((delta) => typed('TEXT_MESSAGE_CONTENT', { messageId: 'm', delta })),
];
const adk = (text, partial, more) => ({
  author: 'agent',
  partial,
  content: { role: 'model', parts: [{ text }] },
  ...more,
});
const adkResult = {
  author: 'agent',
  content: { parts: [{ functionResponse: { name: 'search', response: { result: TEXTS } } }] },
};
const onyx = (tokens) => [
  {
    ind: 0,
    obj: typed('message_start', {
      content: '',
      final_documents: docs((blurb, document_id) => ({ document_id, blurb })),
    }),
  },
  ...tokens.map((content) => ({ ind: 0, obj: typed('message_delta', { content }) })),
];
const anything = (tokens) =>
  tokens.map((textResponse) => typed('textResponseChunk', { textResponse, sources: [], close: false, error: false }));
const pinecone = (tokens, finish_reason) => [
  typed('message_start', { role: 'assistant' }),
  ...tokens.map((content) => typed('content_chunk', { delta: { content } })),
  ...docs((content, name) =>
    typed('citation', {
      citation: { position: 30, references: [{ file: { name }, highlight: { type: 'text', content } }] },
    }),
  ),
  typed('message_end', { finish_reason }),
];
const azureDemo = (tokens) => [
  {
    delta: { role: 'assistant' },
    context: {
      data_points: { text: TEXTS },
      thoughts: [{ title: 'Search query', description: 'rental period of the power tools' }],
    },
  },
  ...tokens.map((content) => ({ delta: { content, role: null } })),
];
const elastic = (tokens) => [
  '[SESSION_ID] 5f1c',
  ...docs((page_content, name) => `[SOURCE] ${JSON.stringify({ name, page_content })}`),
  ...tokens,
  '[DONE]',
];
const vertexAnswer = (state) => ({
  answer: {
    state,
    answerText: ANSWER,
    references: docs((content, uri) => ({ chunkInfo: { content, documentMetadata: { uri } } })),
  },
});
const a2a = (state, text) => ({
  jsonrpc: '2.0',
  result: { kind: 'task', status: { state }, artifacts: [{ parts: [{ kind: 'text', text }] }] },
});
const coze = (type, content) => ({ role: 'assistant', type, content, id: type });
const haystack = (finish_reason, data) => ({
  result: {
    builder: {
      answers: [{ data, query: QUERY, documents: docs((content, id) => ({ id, content })), meta: { finish_reason } }],
    },
  },
});

export const SHAPES = {
  'Dify, blocking': {
    body: { event: 'message', mode: 'chat', answer: ANSWER, metadata: { retriever_resources: difySources } },
    paths: { passages: 'metadata.retriever_resources' },
  },
  'Dify, streaming': {
    body: sse(
      dify(TOKENS),
      { event: 'workflow_finished', data: { status: 'succeeded', outputs: { answer: ANSWER } } },
      difyEnd,
    ),
    paths: { passages: 'metadata.retriever_resources' },
    broken: [
      sse(dify(HALF), { event: 'workflow_finished', data: { status: 'failed', error: 'Quota exceeded' } }, difyEnd),
      sse(dify(HALF), { event: 'message_replace', answer: 'This cannot be shown.' }, difyEnd),
      sse(dify(HALF), { event: 'error', status: 400, message: 'Bad model' }),
    ],
  },
  Flowise: {
    body: {
      text: ANSWER,
      question: QUERY,
      sourceDocuments: docs((pageContent, source) => ({ pageContent, metadata: { source } })),
    },
    paths: { answer: 'text', passages: 'sourceDocuments' },
  },
  'Flowise, streaming': {
    body: `${[{ event: 'start', data: TOKENS[0] }, ...TOKENS.map((data) => ({ event: 'token', data })), { event: 'sourceDocuments', data: langChainDocs }, { event: 'end', data: '[DONE]' }].map((each) => `message:\ndata:${asText(each)}\n\n`).join('')}`,
    paths: { answer: 'token.data', passages: 'sourceDocuments.data' },
  },
  AnythingLLM: {
    body: sse(
      anything(TOKENS),
      typed('finalizeResponseStream', { close: true, error: false, sources: docs((text, title) => ({ title, text })) }),
    ),
    paths: { answer: 'textResponse', passages: 'sources' },
    broken: [
      sse(anything(HALF), typed('abort', { textResponse: null, close: true, error: 'Model unloaded', sources: [] })),
      sse(anything(HALF)),
    ],
  },
  Onyx: {
    body: lines({ user_message_id: 7 }, onyx(TOKENS), { ind: 0, obj: typed('stop') }),
    paths: { answer: 'obj.content', passages: 'obj.final_documents[].blurb' },
    broken: [lines(onyx(HALF)), lines(onyx(HALF), { ind: 0, obj: typed('error', { exception: 'Timeout' }) })],
  },
  'Onyx, with sub-answers': {
    body: lines(
      REWRITE.map((answer_piece) => ({ answer_piece, answer_type: 'agent_sub_answer' })),
      TOKENS.map((answer_piece) => ({ answer_piece, answer_type: 'agent_level_answer' })),
      { top_documents: docs((content) => ({ content })) },
    ),
    paths: { answer: 'answer_piece', passages: 'top_documents' },
  },
  R2R: {
    body: sse(
      named('search_results', { data: { chunk_search_results: docs((text, id) => ({ id, text })) } }),
      TOKENS.map((value) => named('message', { delta: { content: [{ type: 'text', payload: { value } }] } })),
      named('final_answer', { generated_answer: ANSWER }),
      named('done', '[DONE]'),
    ),
    paths: { answer: 'generated_answer', passages: 'data.chunk_search_results' },
  },
  'Pinecone Assistant': {
    body: sse(pinecone(TOKENS, 'stop')),
    paths: { answer: 'delta.content', passages: 'citation.references[].highlight.content' },
    broken: [sse(pinecone(HALF, 'length')), sse(pinecone(HALF).slice(0, -1))],
  },
  'Azure search demo': {
    body: lines(azureDemo(TOKENS), {
      delta: {},
      context: { followup_questions: ['Can I extend the rental of a drill?'] },
    }),
    paths: { answer: 'delta.content', passages: 'context.data_points.text' },
    broken: [lines(azureDemo(HALF), { error: 'The app encountered an error.' })],
  },
  'Bedrock knowledge base': {
    body: {
      output: { text: ANSWER },
      citations: docs((text, uri) => ({
        generatedResponsePart: { textResponsePart: { text: ANSWER, span: { start: 0 } } },
        retrievedReferences: [{ content: { text }, location: { s3Location: { uri } } }],
      })),
    },
    paths: { answer: 'output.text', passages: 'citations[].retrievedReferences' },
  },
  'Vertex AI Search': {
    body: vertexAnswer('SUCCEEDED'),
    paths: { answer: 'answer.answerText', passages: 'answer.references[].chunkInfo' },
    broken: [vertexAnswer('FAILED'), vertexAnswer('IN_PROGRESS')],
  },
  'Gemini, with file search': {
    body: {
      candidates: [
        {
          content: { parts: [{ text: 'The user asks about drills.', thought: true }, { text: ANSWER }] },
          finishReason: 'STOP',
          groundingMetadata: {
            groundingChunks: docs((text, title) => ({ retrievedContext: { title, text } })),
            groundingSupports: [{ segment: { text: ANSWER } }],
          },
        },
      ],
    },
    paths: { passages: 'candidates[0].groundingMetadata.groundingChunks[].retrievedContext' },
  },
  'Cohere chat': {
    body: {
      finish_reason: 'COMPLETE',
      message: {
        role: 'assistant',
        content: [typed('text', { text: ANSWER })],
        citations: docs((text, id) => ({
          start: 0,
          end: 7,
          text: 'You can',
          sources: [typed('document', { id, document: { id, text } })],
        })),
      },
    },
    paths: { answer: 'message.content[].text', passages: 'message.citations[].sources[].document' },
    broken: [
      {
        finish_reason: 'MAX_TOKENS',
        message: {
          content: [typed('text', { text: HALF.join('') })],
          citations: [{ sources: [{ document: { text: TEXTS[0] } }] }],
        },
      },
    ],
  },
  Vectara: {
    body: sse(
      typed('search_results', { search_results: docs((text, document_id) => ({ text, document_id })) }),
      TOKENS.map((generation_chunk) => typed('generation_chunk', { generation_chunk })),
      typed('generation_end'),
      typed('end'),
    ),
    paths: { answer: 'generation_chunk', passages: 'search_results' },
  },
  'Open WebUI': {
    body: sse(
      { sources: [{ source: { name: 'Rentals' }, document: TEXTS }] },
      chunks(TOKENS),
      chunk({}, 'stop'),
      '[DONE]',
    ),
    paths: { passages: 'sources[].document' },
    broken: [sse({ sources: [{ document: TEXTS }] }, chunks(HALF))],
  },
  PrivateGPT: {
    body: sse(
      TOKENS.map((content, index) => ({
        id: `u${index}`,
        choices: [
          {
            index: 0,
            finish_reason: null,
            delta: { content },
            sources: docs((text, doc_id) => ({ text, document: { doc_id } })),
          },
        ],
      })),
      chunk({ content: '' }, 'stop'),
      '[DONE]',
    ),
    paths: { passages: 'choices[0].sources' },
  },
  Perplexity: {
    body: sse(
      TOKENS.map((content, index) => ({
        id: 'p',
        search_results: docs((snippet, url) => ({ url, snippet })),
        choices: [
          {
            index: 0,
            delta: { content },
            message: { content: SNAPSHOTS[index] },
            finish_reason: index === TOKENS.length - 1 ? 'stop' : null,
          },
        ],
      })),
    ),
    paths: { passages: 'search_results' },
  },
  FastGPT: {
    body: sse(
      named('flowNodeStatus', { status: 'running', name: 'Search' }),
      chunks(TOKENS).map((each) => named('answer', each)),
      named('answer', chunk({}, 'stop')),
      named('answer', '[DONE]'),
      named('flowResponses', [{ moduleName: 'Search', quoteList: docs((q, sourceName) => ({ q, sourceName })) }]),
    ),
    paths: { passages: 'flowResponses[].quoteList[].q' },
  },
  'vLLM, with reasoning': {
    body: sse(
      REWRITE.map((reasoning_content) => chunk({ reasoning_content })),
      chunks(TOKENS),
      chunk({}, 'stop'),
      { choices: [], usage: {} },
      '[DONE]',
    ),
    hasPassages: false,
    broken: [
      sse(chunks(['<think>', ...REWRITE]), chunk({}, 'stop'), '[DONE]'),
      sse(chunks(HALF), chunk({}, 'repetition'), '[DONE]'),
    ],
  },
  'Text Generation Inference': {
    body: sse(
      TOKENS.map((text, id) => ({ token: { id, text }, generated_text: null })),
      {
        token: { id: 2, text: '</s>', special: true },
        generated_text: ANSWER,
        details: { finish_reason: 'eos_token' },
      },
    ),
    paths: { answer: 'generated_text' },
    hasPassages: false,
    broken: [
      sse(
        { token: { text: 'a' }, generated_text: null },
        { generated_text: HALF.join(''), details: { finish_reason: 'length' } },
      ),
    ],
  },
  'llama.cpp': {
    body: sse(
      TOKENS.map((content) => ({ content, stop: false })),
      { content: '', stop: true, stop_type: 'eos', truncated: false },
    ),
    paths: { answer: 'content' },
    hasPassages: false,
    broken: [
      sse(
        HALF.map((content) => ({ content, stop: false })),
        { content: '', stop: true, stop_type: 'limit' },
      ),
    ],
  },
  'LangGraph, messages and updates': {
    body: sse(
      named('metadata', { run_id: 'r' }),
      graphDocs,
      TOKENS.map((token) => graphMessage(token, 'answer', 'run-b')),
    ),
    paths: { answer: 'messages[0].content', passages: 'updates.retrieve.documents' },
    broken: [
      sse(
        graphDocs,
        HALF.map((token) => graphMessage(token, 'answer', 'run-b')),
        graphMessage('', 'answer', 'run-b', { response_metadata: { finish_reason: 'length' } }),
      ),
    ],
  },
  'LangGraph, with a rewriting node': {
    body: sse(
      REWRITE.map((token) => graphMessage(token, 'rewrite', 'run-a')),
      graphDocs,
      TOKENS.map((token) => graphMessage(token, 'answer', 'run-b')),
      named('updates', { answer: { generation: ANSWER } }),
    ),
    paths: { answer: 'updates.answer.generation', passages: 'updates.retrieve.documents' },
  },
  'LangGraph, values': {
    body: sse(
      named('values', { messages: [typed('human', { content: QUERY })] }),
      named('values', {
        messages: [typed('human', { content: QUERY }), typed('ai', { content: ANSWER })],
        documents: langChainDocs,
      }),
    ),
    paths: { answer: 'messages[-1].content', passages: 'documents' },
  },
  'LangServe events': {
    body: sse(
      chainEvent('on_chain_start', 'a', { input: QUERY }),
      chainEvent('on_retriever_end', 'b', { output: langChainDocs }),
      TOKENS.flatMap((content) => [
        chainEvent('on_chat_model_stream', 'c', { chunk: { content } }),
        chainEvent('on_parser_stream', 'd', { chunk: content }),
      ]),
      chainEvent('on_chat_model_end', 'c', { output: { content: ANSWER } }),
      chainEvent('on_chain_end', 'a', { output: ANSWER }),
      named('end', ''),
    ),
    paths: { answer: 'on_chat_model_stream.data.chunk.content', passages: 'on_retriever_end.data.output' },
  },
  'AG-UI': {
    body: sse(agUi(TOKENS), typed('TEXT_MESSAGE_END', { messageId: 'm' }), typed('RUN_FINISHED')),
    paths: { answer: 'TEXT_MESSAGE_CONTENT.delta', passages: 'TOOL_CALL_RESULT.content' },
    broken: [sse(agUi(HALF)), sse(agUi(HALF), typed('RUN_ERROR', { message: 'Overloaded' }))],
  },
  'Google ADK': {
    body: sse(
      adkResult,
      TOKENS.map((text) => adk(text, true)),
      adk(ANSWER, false, { finishReason: 'STOP' }),
    ),
    paths: { answer: 'content.parts[].text', passages: 'content.parts[].functionResponse.response.result' },
    broken: [
      sse(
        adkResult,
        HALF.map((text) => adk(text, true)),
      ),
      sse(adkResult, adk(HALF.join(''), false, { errorCode: 'MAX_TOKENS' })),
    ],
  },
  A2A: {
    body: a2a('completed', ANSWER),
    paths: { answer: 'result.artifacts[].parts[].text' },
    hasPassages: false,
    broken: [a2a('failed', HALF.join('')), a2a('working', HALF.join(''))],
  },
  Coze: {
    body: sse(
      named('conversation.chat.created', { status: 'created' }),
      TOKENS.map((token) => named('conversation.message.delta', coze('answer', token))),
      named('conversation.message.completed', coze('answer', ANSWER)),
      named('conversation.message.completed', coze('follow_up', 'Can I extend the rental of a drill?')),
      named('conversation.chat.completed', { status: 'completed', last_error: { code: 0, msg: '' } }),
      named('done', '"[DONE]"'),
    ),
    paths: { answer: 'conversation.message.delta.content' },
    hasPassages: false,
    broken: [
      sse(
        HALF.map((token) => named('conversation.message.delta', coze('answer', token))),
        named('conversation.chat.failed', { status: 'failed' }),
      ),
    ],
  },
  'OpenAI Assistants': {
    body: sse(
      named('thread.run.created', { status: 'queued' }),
      TOKENS.map((value) =>
        named('thread.message.delta', { id: 'msg', delta: { content: [typed('text', { text: { value } })] } }),
      ),
      named('thread.run.completed', { status: 'completed' }),
      named('done', '[DONE]'),
    ),
    paths: { answer: 'delta.content[].text.value' },
    hasPassages: false,
    broken: [
      sse(
        HALF.map((value) =>
          named('thread.message.delta', { id: 'msg', delta: { content: [typed('text', { text: { value } })] } }),
        ),
        named('thread.run.incomplete', { status: 'incomplete' }),
        named('done', '[DONE]'),
      ),
    ],
  },
  Gradio: {
    body: sse(
      SNAPSHOTS.map((text) => named('generating', [text, null])),
      named('complete', [ANSWER, null]),
    ),
    paths: { answer: 'complete[0]' },
    hasPassages: false,
    broken: [sse(named('generating', [SNAPSHOTS[3], null]), named('error', 'null'))],
  },
  n8n: {
    body: lines(
      typed('begin', { metadata: { nodeName: 'Agent' } }),
      TOKENS.map((content) => typed('item', { content, metadata: { nodeName: 'Agent' } })),
      typed('end'),
    ),
    paths: { answer: 'content' },
    hasPassages: false,
    broken: [
      lines(
        typed('begin'),
        HALF.map((content) => typed('item', { content })),
      ),
    ],
  },
  Rasa: {
    body: ANSWER.split(/(?<=\.) /).map((text) => ({ recipient_id: 'u', text })),
    paths: { answer: 'text' },
    hasPassages: false,
  },
  Haystack: {
    body: haystack('stop', ANSWER),
    paths: { answer: 'result.builder.answers[0].data', passages: 'result.builder.answers[0].documents' },
    broken: [haystack('length', HALF.join(''))],
  },
  Langflow: {
    body: {
      session_id: 's',
      outputs: [
        {
          inputs: { input_value: QUERY },
          outputs: [{ results: { message: { text: ANSWER, sender: 'Machine', error: false } } }],
        },
      ],
    },
    paths: { answer: 'outputs[0].outputs[0].results.message.text' },
    hasPassages: false,
  },
  'Weaviate GraphQL': {
    body: {
      data: {
        Get: {
          Doc: docs((content, id) => ({
            content,
            _additional: { id, generate: id.includes('1') ? { groupedResult: ANSWER, error: null } : null },
          })),
        },
      },
    },
    paths: { answer: 'data.Get.Doc[0]._additional.generate.groupedResult', passages: 'data.Get.Doc[].content' },
  },
  'API Gateway and Lambda': {
    body: { statusCode: 200, body: JSON.stringify({ answer: ANSWER, sources: TEXTS }) },
    paths: { answer: 'body.answer', passages: 'body.sources' },
    broken: [
      { statusCode: 500, body: JSON.stringify({ answer: 'Something went wrong, please try again.', sources: [] }) },
    ],
  },
  'Elastic chatbot example': {
    body: sse(elastic(TOKENS)),
    paths: { answer: 'text' },
    hasPassages: false,
  },
  'FastAPI, text and then sources': {
    body: `${ANSWER}\n\n${JSON.stringify({ sources: docs((text, id) => ({ id, text })) })}`,
    paths: { answer: 'text' },
    hasPassages: false,
  },

  'Cohere chat, streaming': {
    body: sse(
      typed('message-start', { delta: { message: { role: 'assistant' } } }),
      REWRITE.map((tool_plan) => typed('tool-plan-delta', { delta: { message: { tool_plan } } })),
      TOKENS.map((text) => typed('content-delta', { delta: { message: { content: { text } } } })),
      docs((text, id) =>
        typed('citation-start', {
          delta: { message: { citations: { text: '14 days', sources: [{ document: { id, text } }] } } },
        }),
      ),
      typed('message-end', { delta: { finish_reason: 'COMPLETE' } }),
    ),
    paths: { answer: 'delta.message.content.text', passages: 'delta.message.citations.sources[].document' },
    broken: [
      sse(
        typed('message-start'),
        HALF.map((text) => typed('content-delta', { delta: { message: { content: { text } } } })),
        typed('content-end', { delta: { message: { citations: { sources: [{ document: { text: TEXTS[0] } }] } } } }),
      ),
    ],
  },
  'Bedrock Converse, relayed': {
    body: lines(
      { messageStart: { role: 'assistant' } },
      REWRITE.map((text) => ({ contentBlockDelta: { delta: { reasoningContent: { text } } } })),
      TOKENS.map((text) => ({ contentBlockDelta: { delta: { text } } })),
      { messageStop: { stopReason: 'end_turn' } },
      { metadata: { usage: {} } },
    ),
    paths: { answer: 'contentBlockDelta.delta.text' },
    hasPassages: false,
    broken: [
      lines(
        { messageStart: { role: 'assistant' } },
        HALF.map((text) => ({ contentBlockDelta: { delta: { text } } })),
      ),
    ],
  },
  Mastra: {
    body: sse(
      typed('start', { runId: 'r' }),
      typed('tool-result', {
        runId: 'r',
        payload: { toolName: 'search', result: { sources: docs((text, id) => ({ id, text })) } },
      }),
      TOKENS.map((text) => typed('text-delta', { runId: 'r', payload: { text } })),
      typed('finish', { runId: 'r', payload: { stepResult: { reason: 'stop' } } }),
    ),
    paths: { answer: 'text-delta.payload.text', passages: 'tool-result.payload.result.sources' },
    broken: [
      sse(
        typed('start'),
        typed('tool-result', { payload: { result: { sources: TEXTS } } }),
        HALF.map((text) => typed('text-delta', { payload: { text } })),
        typed('finish', { payload: { stepResult: { reason: 'length' } } }),
      ),
    ],
  },
  Agno: {
    body: sse(
      named('RunStarted', { event: 'RunStarted' }),
      TOKENS.map((content) => named('RunContent', { event: 'RunContent', content, content_type: 'str' })),
      named('RunCompleted', {
        event: 'RunCompleted',
        content: ANSWER,
        references: [{ query: QUERY, references: docs((content, name) => ({ content, name })) }],
      }),
    ),
    paths: { answer: 'content', passages: 'references[].references' },
    broken: [
      sse(
        named('RunStarted', { event: 'RunStarted' }),
        HALF.map((content) =>
          named('RunContent', { event: 'RunContent', content, references: [{ references: TEXTS }] }),
        ),
        named('RunError', { event: 'RunError', content: 'No connection' }),
        named('RunCompleted', { event: 'RunCompleted' }),
      ),
    ],
  },
  LightRAG: {
    body: lines(
      { references: docs((text, file_path) => ({ file_path, content: [text] })) },
      TOKENS.map((response) => ({ response })),
    ),
    paths: { answer: 'response', passages: 'references[].content' },
  },
  DocsGPT: {
    body: sse(
      REWRITE.map((thought) => typed('thought', { thought })),
      TOKENS.map((answer) => typed('answer', { answer })),
      typed('source', { source: docs((text, title) => ({ text, title })) }),
      typed('id', { id: 'c1' }),
      typed('end'),
    ),
    paths: { passages: 'source.source' },
  },
  Verba: {
    body: {
      error: '',
      documents: docs((_, title) => ({ title, chunks: [{ score: 0.7 }] })),
      context: TEXTS,
      message: ANSWER,
      finish_reason: 'stop',
    },
    paths: { answer: 'message', passages: 'context' },
  },
  'Langchain-Chatchat': {
    body: sse(
      {
        id: 'c',
        docs: docs((text, name) => `[1] [${name}](http://kb/${name})\n\n${text}\n\n`),
        choices: [{ delta: { content: '' } }],
      },
      chunks(TOKENS),
      chunk({}, 'stop'),
    ),
    paths: { passages: 'docs' },
  },
  MaxKB: {
    body: sse(
      TOKENS.map((content) => ({ chat_id: 'c', operate: true, content, is_end: false })),
      { chat_id: 'c', content: '', is_end: true },
    ),
    paths: { answer: 'content' },
    hasPassages: false,
    broken: [sse(HALF.map((content) => ({ content, is_end: false })))],
  },
  'DashScope application': {
    body: SNAPSHOTS.map(
      (text, index) =>
        `id:${index}\nevent:result\n:HTTP_STATUS/200\ndata:${asText({ output: { text, finish_reason: text === ANSWER ? 'stop' : 'null', doc_references: text === ANSWER ? docs((text, doc_name) => ({ text, doc_name })) : [] } })}\n\n`,
    ).join(''),
    paths: { answer: 'output.text', passages: 'output.doc_references' },
    broken: [
      sse(SNAPSHOTS.slice(0, 4).map((text) => ({ output: { text, finish_reason: 'null', doc_references: TEXTS } }))),
    ],
  },
  'Snowflake Cortex agent': {
    body: sse(
      named('response.status', { status: 'planning', message: 'Planning the next steps for you.' }),
      named('response.tool_result', {
        status: 'success',
        content: [{ json: { search_results: docs((text, doc_id) => ({ text, doc_id })) } }],
      }),
      REWRITE.map((text) => named('response.thinking.delta', { text })),
      TOKENS.map((text) => named('response.text.delta', { text })),
      named('response.text', { text: ANSWER }),
      named('response', { role: 'assistant', content: [typed('text', { text: ANSWER })] }),
    ),
    paths: { answer: 'text', passages: 'content[].json.search_results' },
  },
  'Databricks agent': {
    body: {
      messages: [
        { role: 'assistant', content: '', tool_calls: [{ id: 't' }] },
        { role: 'tool', content: JSON.stringify(langChainDocs) },
        { role: 'assistant', content: ANSWER },
      ],
    },
    paths: { answer: 'messages[-1].content', passages: 'messages[-2].content' },
  },
  watsonx: {
    body: sse(
      TOKENS.map((generated_text, index) => ({
        results: [{ generated_text, stop_reason: index < TOKENS.length - 1 ? 'not_finished' : 'eos_token' }],
      })),
    ),
    paths: { answer: 'results[0].generated_text' },
    hasPassages: false,
    broken: [sse(HALF.map((generated_text) => ({ results: [{ generated_text, stop_reason: 'not_finished' }] })))],
  },
  'Kernel Memory': {
    body: {
      question: QUERY,
      noResult: false,
      text: ANSWER,
      relevantSources: docs((text, sourceName) => ({ sourceName, partitions: [{ text, relevance: 0.8 }] })),
    },
    paths: { answer: 'text', passages: 'relevantSources[].partitions' },
  },
  'Amazon Q Business': {
    body: {
      systemMessage: ANSWER,
      sourceAttributions: docs((snippet, title) => ({
        title,
        snippet,
        citationNumber: 1,
        textMessageSegments: [{ beginOffset: 0, endOffset: 33 }],
      })),
    },
    paths: { answer: 'systemMessage', passages: 'sourceAttributions' },
  },
  'Dialogflow CX': {
    body: {
      queryResult: {
        text: QUERY,
        responseMessages: ANSWER.split(/(?<=\.) /).map((text) => ({ text: { text: [text] } })),
        match: { confidence: 1 },
      },
    },
    paths: { answer: 'queryResult.responseMessages[].text.text' },
    hasPassages: false,
  },
  'MCP tool': {
    body: sse(
      named('message', {
        jsonrpc: '2.0',
        id: 1,
        result: { content: [typed('text', { text: ANSWER })], isError: false },
      }),
    ),
    paths: { answer: 'result.content[].text' },
    hasPassages: false,
    broken: [
      sse(
        named('message', {
          jsonrpc: '2.0',
          id: 1,
          result: { content: [typed('text', { text: 'The index is being rebuilt.' })], isError: true },
        }),
      ),
    ],
  },
  'LlamaIndex workflow events': {
    body: lines(
      typed('AgentInput', { value: { input: [{ role: 'user', content: QUERY }] } }),
      typed('ToolCallResult', {
        value: {
          tool_output: {
            raw_output: {
              response: 'A drill can be kept for 90 days.',
              source_nodes: docs((text, id_) => ({ node: { id_, text }, score: 0.8 })),
            },
          },
        },
      }),
      TOKENS.map((delta, index) => typed('AgentStream', { value: { delta, response: SNAPSHOTS[index] } })),
      typed('StopEvent', { value: {} }),
    ),
    paths: { answer: 'value.delta', passages: 'value.tool_output.raw_output.source_nodes' },
  },
  'Spring AI': {
    body: TOKENS.map(
      (text, index) =>
        `data:${asText({ result: { output: { messageType: 'ASSISTANT', text }, metadata: { finishReason: index < TOKENS.length - 1 ? '' : 'STOP' } } })}\n\n`,
    ).join(''),
    paths: { answer: 'result.output.text' },
    hasPassages: false,
  },
  'Spring WebFlux, plain text': {
    body: TOKENS.map((token) => `data:${token}\n\n`).join(''),
    paths: { answer: 'text' },
    hasPassages: false,
  },
};
