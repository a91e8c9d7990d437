import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { AuthClient } from 'google-auth-library';
import { InputError } from '../../text/input-error.js';
import type { Environment } from '../../text/secrets.js';
import { isPlainName, plainName, snapshotOf } from '../models.js';
import { AUTH_TOKEN, baseUrlOf, gatewayTokenOf, type Provider, variable } from './provider.js';

const SCOPE = 'https://www.googleapis.com/auth/cloud-platform';

/** The file of Application Default Credentials: the one that is named, or else the one that gcloud keeps. */
function credentialsFile(env: Environment): string | undefined {
  const home = variable(env, 'HOME');
  const configs = variable(env, 'APPDATA') ?? (home && join(home, '.config'));
  const folder = variable(env, 'CLOUDSDK_CONFIG') ?? (configs && join(configs, 'gcloud'));
  const kept = folder && join(folder, 'application_default_credentials.json');
  return variable(env, 'GOOGLE_APPLICATION_CREDENTIALS') ?? (kept && existsSync(kept) ? kept : undefined);
}

/** Only the network could tell of a machine's own service account, so that source counts only when it is asked for. */
const hasMetadataServer = (env: Environment): boolean =>
  variable(env, 'METADATA_SERVER_DETECTION') === 'assume-present';

function required(env: Environment, names: readonly [string, ...string[]], example: string): string {
  const value = names.map((name) => variable(env, name)).find(Boolean);
  if (!value) throw new InputError(`provider: vertex needs the variable ${names[0]}. Set it to ${example}.`);
  return value;
}

async function authOf(token: string | undefined, keyFilename: string | undefined, projectId: string) {
  if (token) {
    const getRequestHeaders = async () => new Headers({ authorization: `Bearer ${token}` });
    return { authClient: { getRequestHeaders } as AuthClient };
  }
  const { GoogleAuth } = await import('google-auth-library');
  // Given the file and the project, the library looks for neither on the network.
  return { googleAuth: new GoogleAuth({ scopes: SCOPE, keyFilename, projectId }) };
}

export const vertex: Provider = {
  api: 'Vertex AI',
  company: 'Google Cloud',
  structuredOutputs: 'Allow them in the organization policy constraints/vertexai.allowedPartnerModelFeatures.',
  secretVariables: [],
  endpoint: (settings) => `vertex ${baseUrlOf(settings) ?? ''}`,

  credential(settings, { env }) {
    const file = credentialsFile(env);
    const token = variable(env, 'GOOGLE_APPLICATION_CREDENTIALS') ? undefined : gatewayTokenOf(settings);
    if (!token && !file && !hasMetadataServer(env)) return undefined;
    if (file && !existsSync(file)) {
      throw new InputError('GOOGLE_APPLICATION_CREDENTIALS names a file that does not exist. Correct it, or unset it.');
    }
    const region = required(env, ['CLOUD_ML_REGION'], '"global", or to a region such as europe-west1');
    const projectId = required(
      env,
      ['ANTHROPIC_VERTEX_PROJECT_ID', 'GOOGLE_CLOUD_PROJECT', 'GCLOUD_PROJECT'],
      "your Google Cloud project's id",
    );
    return {
      ...(token ? AUTH_TOKEN : { name: 'the credentials', advice: 'Sign in to Google Cloud again.', renews: true }),
      async open(options) {
        const { AnthropicVertex } = await import('@anthropic-ai/vertex-sdk/client.js');
        const auth = await authOf(token, file, projectId);
        return new AnthropicVertex({ ...options, ...auth, region, projectId, baseURL: baseUrlOf(settings) ?? null });
      },
    };
  },

  missing: () => ({
    what: 'There are no Google Cloud credentials',
    fix:
      'Sign in with google-github-actions/auth or "gcloud auth application-default login", or set GOOGLE_APPLICATION_CREDENTIALS. ' +
      "For a Google Cloud machine's own service account, set METADATA_SERVER_DETECTION=assume-present.",
  }),

  adapt(params) {
    const snapshot = isPlainName(params.model) && snapshotOf(params.model);
    return snapshot ? { ...params, model: `${plainName(params.model)}@${snapshot}` } : params;
  },

  isRegional: (_, env) => (variable(env, 'CLOUD_ML_REGION') ?? 'global') !== 'global',
};
