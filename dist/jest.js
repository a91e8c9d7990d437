// Jest supplies this module itself, with or without its globals.
const { afterAll, expect } = require('@jest/globals');
const { assertAllAwaited, toBeFaithfulTo } = require('./index.js');

if (!afterAll) throw new Error('faithgate/jest belongs in a test file or in setupFilesAfterEnv, not in setupFiles.');

expect.extend({ toBeFaithfulTo });
afterAll(assertAllAwaited);
