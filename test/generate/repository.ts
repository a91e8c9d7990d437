import { load } from 'js-yaml';
import { generate } from '../../src/commands/generate.js';
import { describeGeneration } from '../../src/commands/generate-summary.js';
import { resolveSettings } from '../../src/settings/resolve.js';
import { silentLog } from '../../src/text/log.js';
import { API_KEY } from '../fakes/anthropic.js';
import { project } from '../support/project.js';

export const FILE = 'golden/generated.yml';
export const GOODS = 'apples boots candles drums easels flutes globes hammocks inks jackets kettles lamps'.split(' ');
export const page = (good, at) => `# Selling ${good}

Orders for ${good} are packed in [warehouse ${at + 10}](/places/${at}) and leave
it within **${at + 30} hours**.

Refunds on ${good} reach the bank account after ${at + 50} working days.
`;
export const DOCS = Object.fromEntries(GOODS.map((good, at) => [`docs/${good}.md`, page(good, at)]));

export async function setUp(files = DOCS) {
  const repository = await project(undefined, files);
  const { cwd, api, read } = repository;
  return {
    ...repository,
    cases: () => load(read(FILE)).cases,
    async generate(wanted, { to, model, signal = new AbortController().signal, key = API_KEY, ...values } = {}) {
      const env = { ANTHROPIC_API_KEY: key, ANTHROPIC_BASE_URL: api.url };
      const settings = await resolveSettings({ source: 'flag', values, where: String }, cwd, env);
      const context = { workspace: cwd, env, log: silentLog, signal };
      const generated = await generate({ paths: ['docs'], wanted, to, model }, settings, context);
      return { ...generated, summary: describeGeneration(generated) };
    },
  };
}
