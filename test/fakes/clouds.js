// Strict stand-ins for the clouds' front doors to Claude, as their documentation describes them. Each checks its own
// credentials, paths and model ids, and hands the request to the fake Anthropic API.
import { createHash, createHmac } from 'node:crypto';
import { startAnthropic } from './anthropic.js';

export const AWS = {
  AWS_ACCESS_KEY_ID: 'AKIADUMMYKEY00000000',
  AWS_SECRET_ACCESS_KEY: 'dummy/aws/secret/0123456789',
  AWS_SESSION_TOKEN: 'dummy-aws-session-token-0123456789',
  AWS_REGION: 'eu-west-1',
};
export const BEDROCK_KEY = 'dummy-bedrock-api-key-0123456789';
export const GOOGLE_SUBJECT_TOKEN = 'dummy-subject-token';
export const GOOGLE_TOKEN = 'ya29.dummy-google-token-0123456789';
export const FOUNDRY_KEY = 'dummy-foundry-key-0123456789';
export const ENTRA_TOKEN = 'dummy-entra-token-0123456789';

/** `handle(request, api)` answers every request. `seen` keeps their paths and headers. */
async function startCloud(handle) {
  const api = await startAnthropic({ seen: [] });
  api.front = (request) => {
    api.seen.push({ path: decodeURIComponent(request.url.pathname), headers: request.headers });
    return handle(request, api);
  };
  return api;
}

const sha256 = (data) => createHash('sha256').update(data).digest('hex');
const hmac = (key, data) => createHmac('sha256', key).update(data).digest();

function isSigned({ method, url, headers, bytes }) {
  const [, keyId, scope, names, signature] =
    /^AWS4-HMAC-SHA256 Credential=(\w+)\/(\S+), SignedHeaders=(\S+), Signature=(\w+)$/.exec(headers.authorization) ??
    [];
  if (keyId !== AWS.AWS_ACCESS_KEY_ID || !scope.endsWith(`/${AWS.AWS_REGION}/bedrock/aws4_request`)) return false;
  const path = url.pathname.split('/').map(encodeURIComponent).join('/');
  const signed = names.split(';').map((name) => `${name}:${headers[name]}\n`);
  const canonical = [method, path, '', signed.join(''), names, sha256(bytes)].join('\n');
  const key = scope.split('/').reduce(hmac, `AWS4${AWS.AWS_SECRET_ACCESS_KEY}`);
  const expected = hmac(key, ['AWS4-HMAC-SHA256', headers['x-amz-date'], scope, sha256(canonical)].join('\n'));
  return signature === expected.toString('hex') && headers['x-amz-security-token'] === AWS.AWS_SESSION_TOKEN;
}

const BEDROCK_MODELS = {
  'anthropic.claude-sonnet-4-6': { model: 'claude-sonnet-4-6', isLegacy: true },
  'anthropic.claude-haiku-4-5-20251001-v1:0': { model: 'claude-haiku-4-5', isLegacy: true },
  'anthropic.claude-opus-4-8': { model: 'claude-opus-4-8' },
};

export const startBedrock = () =>
  startCloud((request, api) => {
    const error = (status, message) => ({ status, body: { message } });
    if (request.headers.authorization !== `Bearer ${BEDROCK_KEY}` && !isSigned(request)) {
      const token = request.headers['x-amz-security-token'];
      return error(403, `The request signature we calculated does not match. x-amz-security-token:${token}`);
    }
    const path = decodeURIComponent(request.url.pathname);
    const [, profile, id] = /^\/model\/(?:(global|us|eu)\.)?(.+)\/invoke$/.exec(path) ?? [];
    const { model, isLegacy } = BEDROCK_MODELS[id] ?? {};
    if (!model) return error(400, 'The provided model identifier is invalid.');
    if (!profile) return error(400, `Invocation of model ID ${id} with on-demand throughput isn’t supported.`);
    const { anthropic_version: version, ...params } = JSON.parse(request.bytes);
    if ('model' in params) return error(400, 'model: Extra inputs are not permitted');
    if (version !== (isLegacy ? 'bedrock-2023-05-31' : '2026-10-21')) return error(400, 'Invalid API version');
    if (params.output_config && !isLegacy) return error(400, 'output_config.format: Extra inputs are not permitted');
    return api.createMessage({ ...params, model });
  });

const VERTEX_MODELS = { 'claude-sonnet-4-6': 'claude-sonnet-4-6', 'claude-haiku-4-5@20251001': 'claude-haiku-4-5' };

/** What google-github-actions/auth writes, with the fake as Google's token service. */
export const googleCredentials = (api, subjectTokenFile) =>
  JSON.stringify({
    type: 'external_account',
    audience: '//iam.googleapis.com/projects/1/locations/global/workloadIdentityPools/ci/providers/github',
    subject_token_type: 'urn:ietf:params:oauth:token-type:jwt',
    token_url: `${api.url}/sts/token`,
    credential_source: { file: subjectTokenFile },
  });

/** Serves the project "acme". Set `forbidsStructuredOutputs` for an organization policy that does not allow them. */
export const startVertex = () =>
  startCloud(({ url, headers, bytes }, api) => {
    if (url.pathname === '/sts/token') {
      return new URLSearchParams(String(bytes)).get('subject_token') === GOOGLE_SUBJECT_TOKEN
        ? { body: { access_token: GOOGLE_TOKEN, token_type: 'Bearer', expires_in: 3600 } }
        : { status: 400, body: { error: 'invalid_grant', error_description: 'The token is not valid.' } };
    }
    const error = (code, message) => ({ status: code, body: [{ error: { code, message } }] });
    if (headers.authorization !== `Bearer ${GOOGLE_TOKEN}`) return error(401, 'Invalid authentication credentials.');
    const path = /^\/v1\/projects\/acme\/locations\/[\w-]+\/publishers\/anthropic\/models\/(.+):rawPredict$/;
    const model = VERTEX_MODELS[path.exec(decodeURIComponent(url.pathname))?.[1]];
    if (!model) return error(404, 'Publisher Model was not found or your project does not have access to it.');
    const { anthropic_version: version, ...params } = JSON.parse(bytes);
    if (!version || 'model' in params) return error(400, 'The body needs anthropic_version, and takes no model.');
    if (params.output_config && api.forbidsStructuredOutputs) {
      return error(400, 'Organization Policy constraint constraints/vertexai.allowedPartnerModelFeatures violated.');
    }
    return api.createMessage({ ...params, model });
  });

const DEPLOYMENTS = {
  'claude-sonnet-4-6': 'claude-sonnet-4-6',
  'team-judge': 'claude-sonnet-5',
  'on-azure': 'claude-sonnet-5',
};

export const startFoundry = () =>
  startCloud(({ url, headers, bytes }, api) => {
    const error = (status, code, message) => ({ status, body: { error: { code, message } } });
    const credentials = [headers['x-api-key'], headers.authorization].filter(Boolean).join();
    if (![FOUNDRY_KEY, `Bearer ${ENTRA_TOKEN}`].includes(credentials)) return error(401, '401', 'Access denied.');
    if (url.pathname !== '/anthropic/v1/messages') return error(404, '404', 'Resource not found');
    const params = JSON.parse(bytes);
    const model = DEPLOYMENTS[params.model];
    if (!model) return error(404, 'DeploymentNotFound', 'The API deployment for this resource does not exist.');
    if (params.output_config && params.model === 'on-azure') {
      return error(400, 'BadRequest', 'structured_outputs not supported in your workspace.');
    }
    return api.createMessage({ ...params, model });
  });
