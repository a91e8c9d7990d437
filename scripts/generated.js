// What scripts/generate.js writes, and a test holds the committed files to.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dump } from 'js-yaml';
import * as z from 'zod';
import { OUTPUTS } from '../src/action/outputs.js';
import { goldenJsonSchema } from '../src/golden/json-schema.js';
import { reportSchema } from '../src/model/report.js';
import { defaultText, infoOf, SETTING_NAMES, settingsFor, settingsSchema } from '../src/settings/schema.js';
import { NOT_CONFIG } from '../src/settings/setting.js';

const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

/** The inputs whose default is an expression. */
const FROM_THE_RUNNER = { 'github-token': 'github.token', matrix: 'toJSON(matrix)' };

function actionMetadata() {
  const input = (name) => {
    const fallback = defaultText(name);
    const description = `${infoOf(name).description}${fallback && ` Default: ${fallback}.`}`;
    return { description, ...(FROM_THE_RUNNER[name] && { default: `\${{ ${FROM_THE_RUNNER[name]} }}` }) };
  };
  const metadata = {
    name: 'faithgate',
    description: 'Stops a pull request from making a RAG product hallucinate, and shows which claims were made up.',
    branding: { icon: 'shield', color: 'green' },
    inputs: Object.fromEntries(settingsFor('input').map((name) => [name, input(name)])),
    outputs: Object.fromEntries(Object.entries(OUTPUTS).map(([name, description]) => [name, { description }])),
    runs: { using: 'node24', main: 'dist/action.js', post: 'dist/action.js' },
  };
  const header = [
    '# Made from src/settings/schema.ts by "npm run generate".',
    '# Only the token and the matrix have a default here: the runner passes a default as an input, which would override the config file.',
  ];
  return `${header.join('\n')}\n${dump(metadata, { lineWidth: -1 })}`;
}

function configSchema() {
  const names = settingsFor('config');
  const schema = z.toJSONSchema(settingsSchema.pick(Object.fromEntries(names.map((name) => [name, true]))), {
    io: 'input',
    target: 'draft-7',
  });
  // The forms that are read from text before the schema sees them.
  for (const name of names) {
    const { form, fallback } = infoOf(name);
    const { description, default: value, ...type } = schema.properties[name];
    const other =
      fallback === 'off' ? { const: 'off' } : form === 'list' || form === 'map' ? { type: 'string' } : undefined;
    if (other) schema.properties[name] = { description, default: value, anyOf: [type, other] };
  }
  return {
    ...schema,
    title: 'faithgate config',
    properties: { $schema: { type: 'string' }, ...schema.properties },
    additionalProperties: false,
  };
}

const SOURCE_NAMES = { input: 'input', flag: 'flag', config: 'config', library: '`evaluate`' };

function sourcesNote(sources) {
  if (!sources) return '';
  if (sources === NOT_CONFIG) return ' Not in a config.';
  return ` Only as: ${sources.map((source) => SOURCE_NAMES[source]).join(', ')}.`;
}

/** The settings that open the reference, each with what a new user wants it for. */
const ESSENTIALS = {
  'anthropic-api-key': 'Lets Claude judge.',
  golden: 'Says where your [cases](golden-sets.md) are.',
  variants: '[Connects your system](guides/connect.md).',
  fields: 'Reads [your own column names](golden-sets.md#your-own-columns).',
  policy: 'Fails a pull request that is [worse than its base](verdict.md#against-the-base-branch).',
  threshold: 'Sets a floor under the score.',
  accept: '[Overrules the judge](guides/red-check.md) on one claim.',
  'override-label': 'Lets in a change that is worse on purpose.',
  'max-cost': 'Caps what a run spends, in US dollars.',
  judge: 'Tries things out with no key, as `offline`.',
};

function defaultCell(name) {
  const value = defaultText(name);
  return value && !infoOf(name).fallback ? `\`${value}\`` : value.replace(/^\$(\w+)$/, '`$1`');
}

const essentialsTable = () =>
  [
    '| name | default | what it is for |',
    '|---|---|---|',
    ...Object.entries(ESSENTIALS).map(([name, use]) => `| \`${name}\` | ${defaultCell(name)} | ${use} |`),
  ].join('\n');

function settingsTable() {
  const row = (name) => {
    const { description, sources } = infoOf(name);
    return `| \`${name}\` | ${defaultCell(name)} | ${description.replaceAll('|', '\\|')}${sourcesNote(sources)} |`;
  };
  return ['| name | default | meaning |', '|---|---|---|', ...SETTING_NAMES.map(row)].join('\n');
}

const outputsTable = () =>
  [
    '| output | value |',
    '|---|---|',
    ...Object.entries(OUTPUTS).map(([name, description]) => `| \`${name}\` | ${description} |`),
  ].join('\n');

export function generatedFiles(root) {
  const reference = readFileSync(join(root, 'docs/settings.md'), 'utf8')
    .replace(/^\| name \| default \| what it is for \|(\n\|.*)*/m, essentialsTable)
    .replace(/^\| name \| default \| meaning \|(\n\|.*)*/m, settingsTable)
    .replace(/^\| output \| value \|(\n\|.*)*/m, outputsTable);
  return {
    'action.yml': actionMetadata(),
    'schemas/config.json': json(configSchema()),
    'schemas/golden.json': json(goldenJsonSchema),
    'schemas/report.json': json({
      title: 'faithgate report',
      ...z.toJSONSchema(reportSchema, { io: 'input', target: 'draft-7' }),
    }),
    'docs/settings.md': reference,
  };
}
