import type { Environment } from '../text/secrets.js';
/** Git's answer; undefined when it has none, or is not installed. */
export declare function askGit(cwd: string, question: readonly string[], { PATH, HOME }: Environment): string | undefined;
