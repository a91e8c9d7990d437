// The bundle's entry: the library, and what the action's launcher calls. See scripts/bundle.js.
export * from './index.js';

export async function runAction(): Promise<number> {
  return (await import('./action/run-action.js')).runAction();
}
