import { devNull } from 'node:os';
import { join } from 'node:path';

// No test may pick up a real key, a cloud's credentials, a real runner's state or a proxy from the machine that it runs on.
const FOREIGN =
  /^(ANTHROPIC_|AWS_|AZURE_|GOOGLE_|GCLOUD_|GCE_|CLOUDSDK_|CLOUD_ML_|GITHUB_|GITLAB_|ACTIONS_|RUNNER_|INPUT_|(HTTPS?|ALL|NO)_PROXY$)/i;
for (const name of Object.keys(process.env)) {
  if (FOREIGN.test(name)) delete process.env[name];
}

// Nor may a cloud's SDK find credentials in the home folder, or ask a metadata server for them.
const nowhere = join(devNull, 'nothing');
Object.assign(process.env, {
  AWS_SHARED_CREDENTIALS_FILE: nowhere,
  AWS_CONFIG_FILE: nowhere,
  AWS_EC2_METADATA_DISABLED: 'true',
  CLOUDSDK_CONFIG: nowhere,
  METADATA_SERVER_DETECTION: 'none',
});
