// Prints the state of the process before and after the import, and what the package exports.
import { readdirSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import * as z from 'zod';

// Every copy of zod shares two globals, the bundled copy too. What matters is that an application's choices survive.
z.config(z.locales.fr());

async function state() {
  await setImmediate();
  return {
    // Node sets these up on first use, which must not be taken for the package's doing.
    lazy: [typeof Headers, process.stderr.fd],
    globals: Reflect.ownKeys(globalThis).map(String),
    listeners: process.eventNames().map((name) => `${String(name)}: ${process.listenerCount(name)}`),
    // The loader's own file requests may still be closing.
    resources: process.getActiveResourcesInfo().filter((name) => !/Req/.test(name)),
    env: { ...process.env },
    exitCode: process.exitCode,
    files: readdirSync('.'),
    zodMessage: z.string().safeParse(1).error.issues[0].message,
  };
}

const before = await state();
const exported = Object.keys(await import('faithgate'));
const after = await state();
process.stdout.write(JSON.stringify({ before, after, exported }));
