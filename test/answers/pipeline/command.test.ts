import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { silentLog } from '../../../src/text/log.js';
import { redactor } from '../../../src/text/secrets.js';
import { folder } from '../../support/folder.js';
import { call, printing, requestsFor, script } from './calls.js';

const UNANSWERED = 'The pipeline "app" exited with code 0 without replying to this case.';

describe('a command', () => {
  it('starts once, reads every request, and may reply in any order', async () => {
    const onReply = vi.fn();
    const endpoint = script(`
      const all = requests();
      for (const { id, query, k } of all.reverse()) say({ id, answer: [query, k, all.length].join('/') });`);
    const { replies, warnings } = await call(endpoint, requestsFor('a', 'b'), { onReply });
    expect([...replies]).toEqual([
      ['a', { ok: true, answer: 'about a/3/2', ms: expect.any(Number) }],
      ['b', { ok: true, answer: 'about b/3/2', ms: expect.any(Number) }],
    ]);
    expect(warnings).toEqual([]);
    expect(onReply).toHaveBeenCalledTimes(2);
  });

  it('runs through the shell as a string, and case text never does', async () => {
    const { cwd } = script('for (const { id, query } of requests()) say({ id, answer: query });');
    const query = '"; echo > made $(echo > made) `echo > made` %PATH%\nnaïve \u2028 返品 🙂';
    const command = `echo starting && "${process.execPath}" pipeline.cjs`;
    expect((await call({ command, cwd }, [{ id: 'a', query, k: 1 }])).texts).toEqual({ a: query });
    expect(existsSync(join(cwd, 'made'))).toBe(false);
  });

  it('gets its arguments untouched as a list', async () => {
    const { command, cwd } = script(`say({ id: 'a', answer: process.argv[2] });`);
    expect((await call({ command: [...command, '$HOME && *'], cwd })).texts).toEqual({ a: '$HOME && *' });
  });

  it('gets requests in ASCII, whatever encoding it reads them in', async () => {
    const { texts } = await call(script(`say({ id: 'a', answer: input() });`), [{ id: 'a', query: 'é🙂', k: 1 }]);
    expect(texts.a).toBe('{"id":"a","query":"\\u00e9\\ud83d\\ude42","k":1}\n');
  });

  it("inherits the environment, less the action's inputs and the runner's tokens", async () => {
    const withheld = ['INPUT_GITHUB-TOKEN', 'ACTIONS_RUNTIME_TOKEN', 'ACTIONS_RUNTIME_URL', 'ACTIONS_CACHE_URL'];
    withheld.push('ACTIONS_RESULTS_URL', 'ACTIONS_ID_TOKEN_REQUEST_URL', 'ACTIONS_ID_TOKEN_REQUEST_TOKEN');
    const env = Object.fromEntries([...withheld, 'ACTIONS_STEP_DEBUG', 'MY_INPUT_DIR'].map((name) => [name, 'set']));
    const endpoint = script(`
      say({ id: 'a', answer: Object.keys(process.env).filter((name) => process.env[name] === 'set').sort().join() });`);
    expect((await call(endpoint, undefined, { env })).texts.a).toBe('ACTIONS_STEP_DEBUG,MY_INPUT_DIR');
  });

  it('is not started for no requests, or for a run that has been stopped', async () => {
    const endpoint = script(`fs.writeFileSync('started', '');`);
    expect((await call(endpoint, [])).texts).toEqual({});
    expect((await call(endpoint, undefined, { signal: AbortSignal.abort() })).texts).toEqual({
      a: 'The pipeline "app" had not replied when the run was stopped.',
    });
    expect(existsSync(join(endpoint.cwd, 'started'))).toBe(false);
  });

  it('is timed from one reply to the next', async () => {
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
    const pending = call(printing({ id: 'a', answer: 'A' }, { id: 'b', answer: 'B' }), requestsFor('a', 'b'), {
      onReply: () => (now += 20),
    });
    now = 500;
    const { replies } = await pending.finally(() => clock.mockRestore());
    expect([...replies.values()].map(({ ms }) => ms)).toEqual([500, 20]);
  });
});

describe("a command's output", () => {
  it('may hold log lines of any kind, which go to the debug log', async () => {
    const debug = vi.fn();
    const endpoint = printing(
      'Loading the index',
      '[1, 2]',
      "{'id': 'a', 'answer': 'a printed dict'}",
      { id: 'a', event: 'retrieving' },
      { id: 'trace-9', msg: 'span' },
      { id: 'a', level: 'WARNING', error: 'rate limited, retrying' },
      { id: 'a', level: 30, time: 1, answer: 'The rea…' },
      `50%\r${JSON.stringify({ id: 'a', answer: 'The real one.', level: 'beginner' })}`,
      { id: 'a', event: 'done' },
    );
    const { texts, warnings } = await call(endpoint, undefined, { log: { ...silentLog, debug } });
    expect(texts).toEqual({ a: 'The real one.' });
    expect(warnings).toEqual([]);
    expect(debug).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('output:\nLoading the index\n[1, 2]\n'));
  });

  it.each([
    { severity: 'critical' },
    { level: 'info', time: 0.3, passages: ['One'] },
    { level: 2, message: 'ok', passages: [] },
  ])('may reply with %j beside its answer, among its log records', async (more) => {
    const log = (fields) => ({ id: 'a', level: 'info', msg: 'working', ...fields });
    const endpoint = printing(log({ answer: 'Draft' }), { id: 'a', answer: 'Real.', ...more }, log({ error: 'slow' }));
    expect(await call(endpoint)).toMatchObject({ texts: { a: 'Real.' }, warnings: [] });
  });

  it('never has a log record taken as its reply', async () => {
    const { texts } = await call(printing({ id: 'a', answer: 'Draft.', severity: 'info', message: 'ok' }));
    expect(texts.a).toContain('wrote only log records for this case.');
  });

  it('may have a BOM, CRLF, characters split between chunks, and no last line break', async () => {
    const endpoint = script(`
      const bytes = Buffer.from('\\ufeff{"id":"a","answer":"返品🙂"}\\r\\n\\r\\n{"id":"b","answer":"é\\u2028é"}');
      bytes.forEach((byte, at) => setTimeout(() => process.stdout.write(Buffer.of(byte)), at * 3));`);
    expect((await call(endpoint, requestsFor('a', 'b'))).texts).toEqual({ a: '返品🙂', b: 'é\u2028é' });
  });

  it('may echo an id as a number', async () => {
    expect((await call(printing({ id: 7, answer: 'Seven.' }), requestsFor('7'))).texts).toEqual({ 7: 'Seven.' });
  });

  it('fails the case that gets conflicting replies, and accepts a repeated one', async () => {
    const lines = ['a:Yes', 'b:Same', 'a:No', 'b:Same', 'a:Yes'].map((line) => line.split(':'));
    const endpoint = printing(...lines.map(([id, answer]) => ({ id, answer })));
    const { texts, warnings } = await call(endpoint, requestsFor('a', 'b'));
    expect(texts).toEqual({ a: 'The pipeline "app" gave different replies to one id. Reply once to each.', b: 'Same' });
    expect(warnings).toEqual(['The pipeline "app" replied more than once to: a, b.']);
  });

  it('is never matched to cases by position', async () => {
    const { texts, warnings } = await call(printing({ answer: 'Whose?' }));
    expect(texts.a).toBe(`${UNANSWERED} Some replies had no "id": copy it from the request.`);
    expect(warnings).toEqual(['The pipeline "app" wrote 1 reply with no "id".']);
  });

  it('draws a warning for ids that were not asked for', async () => {
    const { texts, warnings } = await call(printing({ id: 'z', answer: 'Z' }, { id: 'a', answer: 'A' }));
    expect(texts).toEqual({ a: 'A' });
    expect(warnings).toEqual(['The pipeline "app" replied to ids that were not asked for: z.']);
  });

  it('is explained when it misnames the answer or spreads over lines', async () => {
    expect((await call(printing({ id: 'a', response: 'A' }))).texts.a).toBe(
      'The pipeline "app" replied with no "answer" (found: id, response).',
    );
    expect((await call(printing(JSON.stringify({ id: 'a', answer: 'A' }, null, 2)))).texts.a).toBe(
      `${UNANSWERED} Some output looked like JSON but was not: write each reply as valid JSON on one line.`,
    );
  });

  it('shows no secret, not even part of one at a cut or one that spans lines', async () => {
    const secrets = ['ZZZZZZZZZZZZZZZZZZZZ', 'ZZ-first\nZZ-second'];
    const debug = vi.fn();
    const endpoint = script(`
      const [key, pem] = ${JSON.stringify(secrets)};
      say({ id: 'a', answer: key, passages: [{ id: key, text: pem }] });
      say({ id: 'b', error: 'x'.repeat(490) + key });
      say({ id: 'x'.repeat(50) + key, answer: 'A' });
      console.log(pem);
      console.error(pem + key.repeat(30000) + 'x'.repeat(990));`);
    const { replies, warnings } = await call(endpoint, requestsFor('a', 'b', 'c'), {
      redact: redactor(secrets),
      redactContent: redactor(secrets),
      log: { ...silentLog, debug, info: debug },
    });
    expect(replies.get('a')).toMatchObject({ answer: '***', passages: [{ id: '***', text: '***' }] });
    expect(JSON.stringify([[...replies], warnings, debug.mock.calls])).not.toContain('Z');
  });
});

describe('a command that fails', () => {
  it('keeps its answers, and gives the other cases one error, with the end of standard error in the log only', async () => {
    const onReply = vi.fn();
    const endpoint = script(`
      say({ id: 'a', answer: 'A' });
      say({ id: 'b', event: 'retrieving' });
      for (let line = 0; line < 500; line++) console.error('frame ' + line);
      console.error('\\x1b[31mKeyError: index\\x1b[0m');
      process.exitCode = 3;`);
    const { texts, logged } = await call(endpoint, requestsFor('a', 'b', 'c'), { onReply });
    const error =
      'The pipeline "app" exited with code 3 without replying to this case. The end of its standard error is in the log.';
    expect(texts).toEqual({ a: 'A', b: error, c: error });
    expect(logged).toEqual([expect.stringMatching(/standard error:\nframe 102\n.*frame 499\nKeyError: index$/s)]);
    expect(onReply).toHaveBeenCalledTimes(3);
  });

  it('has a traceback that it gives as its error in the log only', async () => {
    const { texts, logged } = await call(printing({ id: 'a', error: 'Traceback:\n  DB_PWD=hunter2' }));
    expect(texts.a).toBe('The pipeline "app" reported an error, which is in the log.');
    expect(logged[0]).toContain('DB_PWD=hunter2');
  });

  it('only draws a warning when it had replied to everything', async () => {
    const endpoint = script(`say({ id: 'a', answer: 'A' }); console.error('no tracer'); process.exitCode = 1;`);
    expect(await call(endpoint)).toMatchObject({
      texts: { a: 'A' },
      warnings: [
        'The pipeline "app" exited with code 1 after replying to every case. The end of its standard error is in the log.',
      ],
    });
  });

  it('may leave its input unread', async () => {
    const requests = [{ id: 'a', query: 'long '.repeat(1_000_000), k: 3 }];
    expect((await call(script(''), requests)).texts.a).toBe(
      `${UNANSWERED} Write one line of JSON to standard output for each request.`,
    );
  });

  it('says when its program or its folder is missing', async () => {
    const cwd = folder();
    expect((await call({ command: ['no-such-program', 'x'], cwd })).texts.a).toBe(
      'The pipeline "app" could not start: "no-such-program" was not found. Install it in an earlier step, or correct the command.',
    );
    expect((await call({ command: 'no-such-program', cwd })).logged[0]).toContain('no-such-program');
    expect((await call({ command: 'echo', cwd: join(cwd, 'gone') })).texts.a).toBe(
      `The pipeline "app" could not start: its folder ${join(cwd, 'gone')} does not exist.`,
    );
  });

  it('resolves even when the command cannot be given to the system', async () => {
    expect((await call({ command: ['a\0b'], cwd: folder() })).texts.a).toMatch(/could not start: .*null bytes/);
  });

  it.each([
    ['one endless line', 'stdout', 'x'],
    ['endless lines', 'stdout', 'a line of the log, over and over\n'],
    ['endless standard error', 'stderr', 'x'],
  ])('is stopped for %s', async (_, stream, text) => {
    const endpoint = script(`
      say({ id: 'a', answer: 'A' });
      const chunk = ${JSON.stringify(text)}.repeat(60000);
      (function flood() { process.${stream}.write(chunk, (error) => error || flood()); })();`);
    const { texts } = await call(endpoint, requestsFor('a', 'b'));
    expect(texts.a).toBe('A');
    expect(texts.b).toContain('The pipeline "app" wrote more than 32 MB with no new reply, and was stopped.');
    expect(texts.b.length).toBeLessThan(1200);
  });
});
