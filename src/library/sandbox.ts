import { InputError } from '../text/input-error.js';

/** Jest's jsdom environment takes away globals that the SDK needs, and puts a signal in place that Node rejects. */
export function refuseBrowserSandbox(): void {
  if ('Response' in globalThis) return;
  throw new InputError(
    "faithgate needs Node's own globals, such as Response, and they are missing here. " +
      'Under Jest, put "@jest-environment node" in the first comment of the test file.',
  );
}
