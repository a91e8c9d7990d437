import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { describe, expect, it } from 'vitest';
import { forkWorkflowTemplate, workflowTemplate } from '../../src/commands/init/workflows.js';
import { ACTION } from '../../src/version.js';
import { folder, writeFiles } from '../support/folder.js';
import { launch, ROOT } from '../support/project.js';
import { workflowsIn } from './documented-workflows.js';
import { git, run } from './programs.js';

const read = (path, root = ROOT) => readFileSync(join(root, path), 'utf8');
const find = (...patterns) => globSync(patterns, { cwd: ROOT, dot: true }).sort();

/** actionlint knows the inputs and outputs of a local action only, so the published name is pointed at action.yml. */
async function problemsIn(workflow) {
  const cwd = folder({ 'action.yml': read('action.yml'), 'dist/action.js': read('dist/action.js') });
  writeFiles(cwd, { '.github/workflows/checked.yml': workflow.replaceAll(ACTION, './') });
  await git(cwd, 'init');
  // These two linters are used only where they happen to be installed, so the result would depend on the machine.
  const { code, stdout, stderr } = await run('actionlint', ['-oneline', '-shellcheck=', '-pyflakes='], { cwd });
  const problems = `${stdout}${stderr}`.split('\n').filter(Boolean);
  expect(code).toBe(problems.length > 0 ? 1 : 0);
  return problems;
}

const shipped = find('.github/workflows/*').map((where) => ({ where, workflow: read(where) }));
const documented = find('README.md', 'docs/**/*.md').flatMap((page) =>
  workflowsIn(read(page)).map(({ line, workflow }) => ({ where: `${page}:${line}`, workflow })),
);

describe('actionlint', () => {
  it.each([...shipped, ...documented].map(({ where, workflow }) => [where, workflow]))(
    'accepts %s',
    async (_, workflow) => {
      expect(await problemsIn(workflow)).toEqual([]);
    },
  );

  it.each(['faithgate.yml', 'faithgate-forks.yml'])('accepts the %s that init writes', async (name) => {
    const cwd = folder();
    await launch('cli.js', ['init', '--forks'], { cwd });
    const workflow = read(`.github/workflows/${name}`, cwd);
    expect(workflow).toContain(`uses: ${ACTION}`);
    expect(await problemsIn(workflow)).toEqual([]);
  });

  it('accepts the workflows for Enterprise Server', async () => {
    expect(await problemsIn(workflowTemplate('main', 'enterprise-server'))).toEqual([]);
    expect(await problemsIn(forkWorkflowTemplate('enterprise-server'))).toEqual([]);
  });

  it("is given the repository's workflows and the README's", () => {
    expect(shipped.map(({ where }) => where)).toContain('.github/workflows/faithgate.yml');
    expect(documented).toContainEqual({
      where: expect.stringMatching(/^README\.md:/),
      workflow: expect.stringContaining(`uses: ${ACTION}`),
    });
  });

  it('sees every documented use of the action, under the name that is checked against action.yml', () => {
    const uses = (text) => [...text.matchAll(/^[ >-]*uses: (\S*faithgate\S*)/gm)].map(([, name]) => name);
    const written = find('README.md', 'docs/**/*.md').flatMap((page) => uses(read(page)));
    expect(written).toEqual(documented.flatMap(({ workflow }) => uses(workflow)).map(() => ACTION));
  });

  describe.each([
    ['a list of steps', ''],
    ['steps under their key', 'steps:\n'],
    ['jobs without a trigger', 'jobs:\n  gate:\n    runs-on: ubuntu-latest\n    steps:\n'],
    ['a whole workflow', 'on: push\njobs:\n  gate:\n    runs-on: ubuntu-latest\n    steps:\n'],
  ])('given a page with %s', (_, start) => {
    function problemsWith(input, output) {
      const steps = [
        `- uses: ${ACTION}`,
        '  id: gate',
        `  with: {${input}: 0.9}`,
        `- run: echo \${{ steps.gate.outputs.${output} }}`,
      ];
      const page = `Text.\n\n\`\`\`yaml\n${start}${steps.map((line) => `      ${line}\n`).join('')}\`\`\`\n`;
      return problemsIn(workflowsIn(page)[0].workflow);
    }

    it('catches an input and an output that the action does not have', async () => {
      expect(await problemsWith('threshold', 'score')).toEqual([]);
      expect(await problemsWith('treshold', 'scores')).toEqual([
        expect.stringContaining('input "treshold" is not defined in action "faithgate"'),
        expect.stringContaining('property "scores" is not defined'),
      ]);
    });
  });
});
