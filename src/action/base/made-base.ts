import { existsSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { isWithin } from '../../io/paths.js';
import type { Base, BaseRequest } from '../../run/context.js';
import { messageOf } from '../../text/input-error.js';
import type { Step } from '../step.js';
import { askWorkspaceGit } from '../workspace-git.js';
import { CheckoutError, withCommitCopy } from './checkout.js';
import { inputsBefore } from './inputs.js';

const WRITTEN_BY_JOB = 'No base can be made from the base commit, because the job writes or changes the golden set.';

/** The git repository in the workspace that the gate belongs to. A workflow may have put it in a folder of its own. */
function findCheckout({ workspace, inputs }: Step, files: readonly string[]): string | undefined {
  const named = [inputs.values.config ?? [], files[0] ?? []].flat().map((path) => dirname(resolve(workspace, path)));
  return [...named, workspace]
    .filter(existsSync)
    .flatMap((folder) => askWorkspaceGit(folder, 'rev-parse', '--show-toplevel') ?? [])
    .find((root) => isWithin(workspace, root));
}

/** Whether the files are as the commit has them. An earlier step may have written the answers into them. */
function areCommitted(checkout: string, files: readonly string[]): boolean {
  const listed = (...question: string[]) =>
    new Set(
      askWorkspaceGit(checkout, ...question, '-z')
        ?.split('\0')
        .map((path) => resolve(checkout, path)),
    );
  const [tracked, changed] = [listed('ls-files'), listed('diff', 'HEAD', '--name-only')];
  return files.every((file) => tracked.has(file) && !changed.has(file));
}

const workflowsUseGate = (repository: string): boolean =>
  askWorkspaceGit(repository, 'grep', '--ignore-case', '--quiet', 'faithgate', '--', '.github') !== undefined;

/** The base, made from the files of `commit`; or why it cannot be, which may be that the gate is new. */
export async function makeBaseAt(given: Step, commit: string, request: BaseRequest): Promise<Base | null> {
  const step = { ...given, workspace: realpathSync(given.workspace) };
  const named = [...new Set(request.cases.map(({ file }) => resolve(step.workspace, file)))];
  // Under `post` the checkout is the base itself, and lacks the files that the fork adds.
  const files = step.inputs.values.post ? named.filter(existsSync) : named;
  const checkout = findCheckout(step, files);
  if (checkout === undefined) return { missing: 'The workspace has no git checkout to make a base from.' };
  const holdsCases = areCommitted(checkout, files);
  try {
    return await withCommitCopy(step, { checkout, commit }, async ({ workspace, repository }) => {
      const inputs = holdsCases ? await inputsBefore(given, { checkout, repository }) : { missing: WRITTEN_BY_JOB };
      const base = 'missing' in inputs ? inputs : await request.makeFrom({ workspace, commit, inputs });
      const isNew = base && 'missing' in base && workflowsUseGate(checkout) && !workflowsUseGate(repository);
      return isNew ? { missing: 'This change introduces the gate, so there is no base yet.', code: 'new-gate' } : base;
    });
  } catch (error) {
    if (!(error instanceof CheckoutError)) throw error;
    step.runner.info(messageOf(error));
    return { missing: 'The base commit could not be fetched, and the log has the cause.' };
  }
}
