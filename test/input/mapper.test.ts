import { expect, it, onTestFinished } from 'vitest';
import { Mapper } from '../../src/input/mapper/mapper.js';
import { folder } from '../support/folder.js';

function mapperOf(source, { name = 'map.mjs', ...options }: Record<string, unknown> = {}) {
  const mapper = new Mapper(`${name}`, { cwd: folder({ [`${name}`]: source }), env: process.env, ...options });
  onTestFinished(() => mapper.close());
  return mapper;
}

it('answers each input in turn, whatever the module prints', async () => {
  const mapper = mapperOf('export default async (n) => { console.log("{}"); return { twice: n * 2 }; };');
  expect(await Promise.all([mapper.map(1), mapper.map(2)])).toEqual([
    { ok: true, value: { twice: 2 } },
    { ok: true, value: { twice: 4 } },
  ]);
});

it('takes a CommonJS module', async () => {
  expect(await mapperOf('module.exports = () => null;', { name: 'map.cjs' }).map(1)).toEqual({ ok: true, value: null });
});

it("gives what is thrown with the module's line, and goes on", async () => {
  const mapper = mapperOf('export default (row) => {\n  return row.a.b;\n};');
  expect(await mapper.map({})).toEqual({ ok: false, error: expect.stringMatching(/^map\.mjs:2 failed: TypeError/) });
  expect(await mapper.map({ a: { b: 1 } })).toEqual({ ok: true, value: 1 });
});

it('starts again after the module has exited', async () => {
  const mapper = mapperOf('export default (n) => n || process.exit(3);');
  expect([(await mapper.map(0)).ok, await mapper.map(1)]).toEqual([false, { ok: true, value: 1 }]);
});

it('gives up on a function that never returns', async () => {
  const mapper = mapperOf('export default () => { for (;;); };', { timeoutSeconds: 2 });
  expect(await mapper.map(0)).toEqual({ ok: false, error: expect.stringContaining('did not return') });
});

it("is not given the key or the action's inputs", async () => {
  const env = { ANTHROPIC_API_KEY: 'dummy', 'INPUT_ANTHROPIC-API-KEY': 'dummy', SHOP: 'north' };
  const { value } = (await mapperOf('export default () => process.env;', { env }).map(0)) as { value: object };
  expect(value).toMatchObject({ SHOP: 'north' });
  expect(Object.values(value)).not.toContain('dummy');
});

it.each(['export const map = () => 1;', 'export default (;', 'import "missing";'])(
  'refuses to load %j',
  async (source) => {
    await expect(mapperOf(source).start()).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringMatching(/^map\.mjs(:1)? cannot be loaded/),
    });
  },
);
