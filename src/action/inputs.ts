import type { Environment } from '../messages/secrets.js';
import type { RawLayer } from '../settings/layer.js';

/**
 * Every `INPUT_*` variable, and not only the known ones: the runner merely warns of an unknown input, and a misspelt
 * limit would leave the gate open.
 */
export function readInputs(env: Environment): RawLayer & { values: Record<string, string | undefined> } {
  const inputs = Object.entries(env).flatMap(([name, value = '']) =>
    name.startsWith('INPUT_') && value.trim() !== '' ? [[name.slice('INPUT_'.length).toLowerCase(), value.trim()]] : [],
  );
  return { source: 'input', values: Object.fromEntries(inputs), where: (name) => `The input ${name}` };
}
