import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { unescape as percentDecode } from 'node:querystring';
import { isWithheld } from '../../io/environment.js';
import type { Endpoint, UrlEndpoint } from '../../settings/sources.js';
import type { Environment } from '../../text/secrets.js';
import { replacePlaceholders } from '../template.js';
import type { PipelineRequest } from './protocol.js';
import { HEADER_VALUE, placeholderText, requestProblems, takesOwnRequest } from './url/request.js';

const VARIABLE = /\$\{([A-Za-z_]\w*)\}/g;
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const SET_BY_FETCH = /^(connection|content-length|expect|host|keep-alive|transfer-encoding|upgrade)$/i;

const variablesIn = (template: string): string[] => [...template.matchAll(VARIABLE)].map(([, name = '']) => name);

/** Trimmed, because a secret pasted into a settings page often ends in a line break. */
function variable(name: string, env: Environment): string {
  return isWithheld(name) || !Object.hasOwn(env, name) ? '' : (env[name] ?? '').trim();
}

/** Each piece is filled once, so a case's text can never name a variable of the environment. */
function substitute(template: string, env: Environment, request?: PipelineRequest): string {
  const withCase = (text: string) =>
    request ? replacePlaceholders(text, (name) => placeholderText(name, request)) : text;
  const pieces = template.split(VARIABLE).map((piece, index) => (index % 2 ? variable(piece, env) : withCase(piece)));
  return pieces.join('').trim();
}

function urlProblems(url: string): string[] {
  if (url.includes('${')) return ['the url holds a variable, but variables are filled in only in "headers".'];
  if (URL.canParse(url) && /^https?:$/.test(new URL(url).protocol)) return [];
  return ['the url is not a valid address. Write it as https://host/path.'];
}

function headerProblems(name: string, template: string, place: number, env: Environment): string[] {
  // An illegal name is known by its place: it is often a whole "Name: secret" line.
  if (!HEADER_NAME.test(name)) return [`header ${place} has an illegal name. Use letters, digits and hyphens.`];
  const header = `the header "${name}"`;
  if (SET_BY_FETCH.test(name)) return [`${header} is set by the HTTP client. Remove it.`];

  const problems = [...new Set(variablesIn(template))].flatMap((used) => {
    if (isWithheld(used))
      return `${header} uses ${used}, which is withheld from pipelines. Use a variable of your own.`;
    if (variable(used, env) !== '') return [];
    return `${header} uses ${used}, which is unset or empty. Set it in the environment (in a workflow, under "env:").`;
  });
  if (template.replace(VARIABLE, '').includes('${')) {
    problems.push(`${header} has a malformed variable. Write it as \${NAME}; workflow expressions do not work here.`);
  }
  if (!HEADER_VALUE.test(substitute(template, env))) {
    problems.push(`${header} has a line break or another character that HTTP does not allow in its value.`);
  }
  return problems;
}

function moduleProblems({ reply, cwd = '.' }: UrlEndpoint): string[] {
  const isMissing = typeof reply === 'string' && !existsSync(resolve(cwd, reply));
  return isMissing ? [`the module ${reply} does not exist. Its path is taken from the config's folder.`] : [];
}

/** What is wrong with an endpoint before anything runs, worded to follow its name and a colon. Shows no value. */
export function endpointProblems(endpoint: Endpoint, env: Environment): string[] {
  if ('function' in endpoint) return [];
  if ('command' in endpoint) {
    const [program = ''] = [endpoint.command].flat();
    return program.trim() === '' ? ['the command is empty.'] : [];
  }
  const headers = Object.entries(endpoint.headers ?? {});
  return [
    ...urlProblems(endpoint.url),
    ...requestProblems(endpoint),
    ...moduleProblems(endpoint),
    ...headers.flatMap(([name, template], index) => headerProblems(name, template, index + 1, env)),
  ];
}

/** The values that the endpoint's headers take from the environment. */
export function endpointSecrets(endpoint: Endpoint, env: Environment): string[] {
  if (!('url' in endpoint)) return [];
  const names = Object.values(endpoint.headers ?? {}).flatMap(variablesIn);
  return [...new Set(names.map((name) => variable(name, env)))].filter((value) => value !== '');
}

/** The token of Basic authentication for a URL written with credentials, which fetch refuses to send as they stand. */
export function basicToken({ username, password }: URL): string | undefined {
  if (username === '' && password === '') return undefined;
  return Buffer.from(`${percentDecode(username)}:${percentDecode(password)}`).toString('base64');
}

/** The headers to send to an endpoint that has no problems. */
export function requestHeaders(
  endpoint: UrlEndpoint,
  env: Environment,
  request: PipelineRequest,
): Record<string, string> {
  const token = basicToken(new URL(endpoint.url));
  const own = Object.entries(endpoint.headers ?? {}).map(([name, value]) => [
    name.toLowerCase(),
    substitute(value, env, request),
  ]);
  return {
    accept: takesOwnRequest(endpoint) && !endpoint.reply ? 'application/json' : '*/*',
    ...(endpoint.method !== 'GET' && { 'content-type': 'application/json' }),
    'user-agent': 'faithgate',
    ...(token && { authorization: `Basic ${token}` }),
    ...Object.fromEntries(own),
  };
}
