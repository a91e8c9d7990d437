// The bundle's entry: the library, and what the other two launchers call. See scripts/bundle.js.
export * from './index.js';

export async function runCli(argv: readonly string[]): Promise<number> {
  return (await import('./cli/program.js')).runProgram(argv);
}

export async function runAction(): Promise<number> {
  return (await import('./action/run-action.js')).runAction();
}
