import { expect, it } from 'vitest';
import { loadPromptVariant } from '../../src/answers/prompt-variant.js';
import { encodingNotice } from '../../src/io/decode.js';
import { folder } from '../support/folder.js';

const withStrayByte = (text) => Buffer.concat([Buffer.from(text), Buffer.from([0x92])]);

it('reports a stray byte in a file that is marked as UTF-8', () => {
  expect(encodingNotice(Buffer.from('\ufeffRückgabe'))).toBeUndefined();
  expect(encodingNotice(withStrayByte('\ufeffRückgabe\n'))).toEqual({
    text: expect.stringMatching(/is lost.*line 2/),
    isDamaged: true,
  });
});

it('reports a stray byte that garbles a prompt', () => {
  const cwd = folder({ 'p.md': withStrayByte('Rückgabe {{context}} {{query}}') });
  const { warnings } = loadPromptVariant({ name: 'p', prompt: 'p.md', cwd }, 'model', cwd);
  expect(warnings).toEqual([expect.stringMatching(/^p\.md: not UTF-8.*garbles/)]);
});
