import { randomUUID } from 'node:crypto';
import { isFields } from '../../../input/plain.js';
import type { Case } from '../../../model/case.js';
import type { UrlEndpoint } from '../../../settings/sources.js';
import { contextOf, type Placeholder, placeholdersIn, replacePlaceholders, variable } from '../../template.js';
import { encodeJson, encodeRequest, type PipelineRequest, requestFor } from '../protocol.js';

const messagesOf = ({ history = [], query }: PipelineRequest) => [...history, { role: 'user', content: query }];

/** What the built-in placeholders stand for. Any other name is a variable. */
const VALUES: Readonly<Record<string, (request: PipelineRequest) => unknown>> = {
  query: ({ query }) => query,
  messages: messagesOf,
  history: ({ history = [] }) => history,
  id: ({ id }) => id,
  k: ({ k }) => k,
  vars: ({ vars = {} }) => vars,
  context: ({ passages = [] }) => contextOf(passages),
  uuid: () => randomUUID(),
};
export const REQUEST_NAMES = Object.keys(VALUES);

/** The body that each `api` takes. The user's own `body` is laid over it. */
const API_BODIES = {
  openai: (request: PipelineRequest) => ({ messages: messagesOf(request) }),
  'ai-sdk': (request: PipelineRequest) => ({
    id: randomUUID(),
    trigger: 'submit-message',
    messages: messagesOf(request).map(({ role, content }) => ({
      id: randomUUID(),
      role,
      parts: [{ type: 'text', text: content }],
    })),
  }),
};

const placeholderValue = (name: string, request: PipelineRequest): unknown =>
  Object.hasOwn(VALUES, name) ? VALUES[name]?.(request) : (variable(request.vars, name) ?? '');

/** A placeholder's value inside other text, where turns become a transcript. */
export function placeholderText(name: string, request: PipelineRequest): string {
  const value = placeholderValue(name, request);
  if (Array.isArray(value)) return value.map(({ role, content }) => `${role}: ${content}`).join('\n');
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** Fills the parsed template and never its JSON text, so no case can add a key or end a string. */
function filled(template: unknown, request: PipelineRequest): unknown {
  if (typeof template === 'string') {
    const [first] = placeholdersIn(template, String);
    if (first?.written === template) return placeholderValue(first.name, request);
    return replacePlaceholders(template, (name) => placeholderText(name, request));
  }
  if (Array.isArray(template)) {
    // In a list, "{{history}}" stands for its turns.
    return template.flatMap((item) => (typeof item === 'string' ? filled(item, request) : [filled(item, request)]));
  }
  if (!isFields(template)) return template;
  return Object.fromEntries(Object.entries(template).map(([key, value]) => [key, filled(value, request)]));
}

/** Whether the endpoint is sent faithgate's own request, and so knows the case's id. */
export const takesOwnRequest = ({ api, body, method }: UrlEndpoint): boolean => !api && !body && method !== 'GET';

export function requestBody(endpoint: UrlEndpoint, request: PipelineRequest): string | undefined {
  if (takesOwnRequest(endpoint)) return encodeRequest(request);
  if (endpoint.method === 'GET') return undefined;
  const body = filled(endpoint.body ?? {}, request);
  return encodeJson(endpoint.api && isFields(body) ? { ...API_BODIES[endpoint.api](request), ...body } : body);
}

/** The address for one case, without credentials, which go in a header. */
export function requestUrl({ url, api }: UrlEndpoint, request: PipelineRequest): URL {
  const encoded = (name: string) => encodeURIComponent(placeholderText(name, request).toWellFormed());
  const address = Object.assign(new URL(replacePlaceholders(url, encoded)), { username: '', password: '' });
  // OpenAI's clients are given a base URL, so that is the address that people have at hand.
  if (api === 'openai') address.pathname = address.pathname.replace(/\/v1\/?$/, '/v1/chat/completions');
  return address;
}

function textsIn(template: unknown): string[] {
  if (typeof template === 'object' && template !== null) return Object.values(template).flatMap(textsIn);
  return typeof template === 'string' ? [template] : [];
}

const placeholdersOf = (template: unknown, place = ''): Placeholder[] =>
  textsIn(template).flatMap((text) => placeholdersIn(text.replaceAll('${{', ''), () => place));

export const requestPlaceholders = (endpoint: UrlEndpoint, owner = ''): Placeholder[] =>
  (['url', 'headers', 'body'] as const).flatMap((key) => placeholdersOf(endpoint[key], `${owner}, ${key}`));

const places = (endpoint: UrlEndpoint, ...names: string[]): boolean =>
  requestPlaceholders(endpoint).some(({ name }) => names.includes(name));

/** Whether a request carries the case's query or its history, which it does unless a template leaves them out. */
export function sends(endpoint: UrlEndpoint, part: 'query' | 'history'): boolean {
  const isBuiltIn = endpoint.api
    ? !(isFields(endpoint.body) && 'messages' in endpoint.body)
    : takesOwnRequest(endpoint);
  return isBuiltIn || places(endpoint, part, 'messages');
}

/** What is wrong with the way that an endpoint's requests are described, whatever the cases. */
export function requestProblems(endpoint: UrlEndpoint): string[] {
  const { api, body, method, url } = endpoint;
  if (method === 'GET' && (api || body)) return ['a GET request has no body. Remove "method", or "body" and "api".'];
  if (api && body && !isFields(body)) return ['with "api", the body must map keys to values.'];
  if (/^[^/]*\/\/[^/?#]*\{\{/.test(url)) return ['the url may hold placeholders only after the host.'];
  if (textsIn(body).some((text) => /\$\{[A-Z_]\w*\}/.test(text))) {
    return ['the body holds an environment variable, but those are filled in only in "headers".'];
  }
  if (sends(endpoint, 'query') || requestPlaceholders(endpoint).some(({ name }) => name !== 'uuid' && name !== 'k'))
    return [];
  return ['the request would be the same for every case. Put "{{query}}" or "{{messages}}" in "body" or "url".'];
}

export const HEADER_VALUE = /^[\t\x20-\x7e\x80-\xff]*$/;

/** Why one case cannot be put in the endpoint's request, if it cannot. */
export function unsendable(endpoint: UrlEndpoint, goldenCase: Case): string | undefined {
  const request = requestFor(goldenCase, 1);
  const unfit = (template: unknown, fits: (text: string) => boolean) =>
    placeholdersOf(template).find(({ name }) => !fits(placeholderText(name, request)))?.written;
  const inHeader = unfit(endpoint.headers, (text) => HEADER_VALUE.test(text));
  if (inHeader) return `its ${inHeader} has a character that HTTP does not allow in a header. Put it in "body".`;
  const inPath = unfit(endpoint.url.split('?')[0], (text) => !/^\.\.?$/.test(text));
  if (inPath) return `its ${inPath} would lead to another path. Change the value.`;
  if (!request.passages && places(endpoint, 'context')) return 'it has no passages for {{context}}. Add them.';
  return undefined;
}
