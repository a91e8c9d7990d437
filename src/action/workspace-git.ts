import { askGit } from '../io/git.js';

/** In a container job the workspace belongs to the runner's user, and git refuses to read it unless told this. */
export const TRUST_WORKSPACE = 'safe.directory=*';

/** Git's answer about a folder of the job's workspace; undefined when it has none. */
export const askWorkspaceGit = (folder: string, ...question: string[]): string | undefined =>
  askGit(folder, ['-c', TRUST_WORKSPACE, ...question], process.env);
