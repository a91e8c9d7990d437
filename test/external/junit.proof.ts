import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { renderJunit } from '../../src/report/junit.js';
import { EXAMPLES, filled, hostileText, placeholderReport } from './hostile-text.js';
import { output, run } from './programs.js';

const lint = (xml) => run('xmllint', ['--noout', '--nonet', '-'], { input: xml });
const query = async (xml, path) =>
  (await output('xmllint', ['--nonet', '--xpath', path, '-'], { input: xml })).replace(/\n$/, '');

describe('junit.xml, as xmllint reads it', () => {
  it("is well-formed whatever users' text holds", async () => {
    const report = await placeholderReport();
    const isWellFormed = async (text) => {
      expect(await lint(renderJunit(filled(report, text)))).toEqual({ code: 0, stdout: '', stderr: '' });
    };
    await fc.assert(fc.asyncProperty(hostileText, isWellFormed), {
      seed: 20_261_225,
      numRuns: EXAMPLES.length + 500,
      examples: EXAMPLES.map((text) => [text]),
    });
  });

  it('gives back ids and claims as they were written, but for control characters', async () => {
    const report = await placeholderReport();
    for (const example of EXAMPLES) {
      const xml = renderJunit(filled(report, example));
      const text = example.replaceAll('\u0001', '\ufffd');
      expect(await query(xml, 'string(//testsuite[2]/testcase[1]/@name)')).toBe(text);
      expect(await query(xml, 'string(//testsuite[2]/testcase[1]/failure)')).toContain(
        `\n  + ${text.replace(/\s+/g, ' ')}\n`,
      );
    }
  });

  it.each(['"', '&', '\u0001', '\uffff'])('would be refused if %j were written unescaped', async (text) => {
    expect(await lint(filled(renderJunit(await placeholderReport()), text))).toMatchObject({ code: 1 });
  });
});
