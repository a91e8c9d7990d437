import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { askGit } from '../../io/git.js';
import { findConfig } from '../../settings/config-file.js';
import { InputError, messageOf } from '../../text/input-error.js';
import { count, listSome } from '../../text/wording.js';
import { ACTION } from '../../version.js';
import { discoverDocs, discoverGoldenSet } from './discover.js';
import { identifyHost } from './host.js';
import { type ConfigSeed, configTemplate, GOLDEN_TEMPLATE } from './templates.js';
import { FORK_STATUS, forkWorkflowTemplate, workflowTemplate } from './workflows.js';

const WORKFLOW = '.github/workflows/faithgate.yml';
const FORK_WORKFLOW = '.github/workflows/faithgate-forks.yml';

const FIRST_RUN = {
  nothing: 'Try it, with no key: faithgate run --judge offline',
  answers:
    'The cases have no answers. Connect your assistant under "variants" in faithgate.yml, and try it: faithgate run --judge offline',
  passages:
    'The cases have no passages. Add your pipeline under "variants" in faithgate.yml, and try it: faithgate run --judge offline',
};

const ENTERPRISE_NOTE =
  'The remote looks like GitHub Enterprise Server, so the workflow uses a self-hosted runner and the actions that work there.';

/** Returns what was done, as a line for the user. */
function create(cwd: string, path: string, content: string): string {
  if (existsSync(join(cwd, path))) return `Kept    ${path}`;
  try {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), content, { flag: 'wx' });
    return `Wrote   ${path}`;
  } catch (error) {
    throw new InputError(
      `${path}: cannot write it (${messageOf(error)}). Fix that and run init again; it keeps what exists.`,
    );
  }
}

function baseBranch(cwd: string): string {
  const ask = (...question: string[]) => askGit(cwd, question, process.env);
  const remote = ask('symbolic-ref', '--short', 'refs/remotes/origin/HEAD')?.replace(/^origin\//, '');
  const usual = () => ['main', 'master'].find((name) => ask('rev-parse', '--verify', `refs/heads/${name}`));
  return remote ?? usual() ?? ask('symbolic-ref', '--short', 'HEAD') ?? 'main';
}

interface StartingCases extends ConfigSeed {
  lines: string[];
  /** How to replace sample cases, where there are documents to write real ones from. */
  offer?: string;
}

async function goldenSet(cwd: string): Promise<StartingCases> {
  const { best, others } = await discoverGoldenSet(cwd);
  if (!best) {
    const path = existsSync(join(cwd, 'golden/cases.yml')) ? 'golden/sample-cases.yml' : 'golden/cases.yml';
    const golden = [existsSync(join(cwd, 'golden')) ? path : 'golden'];
    const docs = await discoverDocs(cwd);
    const offer =
      docs &&
      `The cases are only samples. With ANTHROPIC_API_KEY set, Claude can write real ones from your documents: run "faithgate generate ${docs} --cases 100", and then delete ${path}.`;
    return { golden, lacks: 'nothing', lines: [create(cwd, path, GOLDEN_TEMPLATE)], offer };
  }
  const { path, cases, possibleAnswers } = best;
  const lacksAnswers = cases.some(({ answers }) => answers.size === 0) ? 'answers' : 'nothing';
  const more = others.length > 0 ? `; also found, and not used: ${listSome(others)}` : '';
  return {
    golden: [path],
    lacks: cases.some(({ passages }) => !passages) ? 'passages' : lacksAnswers,
    lines: [
      `Found   ${path} (${count(cases.length, 'case')})${more}`,
      ...possibleAnswers.map((each) => `Check   ${each}`),
    ],
  };
}

function nextSteps(found: StartingCases | undefined, forks: boolean): string[] {
  const steps = [
    FIRST_RUN[found?.lacks ?? 'nothing'],
    ...(found?.offer ? [found.offer] : []),
    `In the workflow, replace ${ACTION.replace(/@.*/, '')} with the repository that hosts faithgate for you.`,
    "Add ANTHROPIC_API_KEY to the repository's Actions secrets. The check fails without it.",
    `Commit these files, and make "${forks ? FORK_STATUS : 'faithgate'}" a required check.`,
  ];
  return steps.map((step, index) => `${index + 1}. ${step}`);
}

/** Returns what was done and what to do next, for the user. */
export async function init(cwd: string, { forks = false } = {}): Promise<string> {
  const config = findConfig(cwd);
  const found = config === undefined ? await goldenSet(cwd) : undefined;
  const host = identifyHost(askGit(cwd, ['remote', 'get-url', 'origin'], process.env));
  const lines = [
    ...(found
      ? [...found.lines, create(cwd, 'faithgate.yml', configTemplate(found))]
      : [`Kept    ${relative(cwd, config ?? '')}`]),
    create(cwd, WORKFLOW, workflowTemplate(baseBranch(cwd), host)),
    ...(forks ? [create(cwd, FORK_WORKFLOW, forkWorkflowTemplate(host))] : []),
    ...(host === 'enterprise-server' ? ['', ENTERPRISE_NOTE] : []),
    ...(askGit(cwd, ['rev-parse', '--show-prefix'], process.env)
      ? [
          '',
          'This is not the root of the repository. Move the workflow there, and give it this folder\'s faithgate.yml as "config".',
        ]
      : []),
    '',
    ...nextSteps(found, forks),
    ...(forks
      ? []
      : ['', 'If you take pull requests from forks, "faithgate init --forks" gives them a verdict and a comment.']),
  ];
  return `${lines.join('\n')}\n`;
}
