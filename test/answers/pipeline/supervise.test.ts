import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { many } from '../../support/cases.js';
import { project } from '../../support/project.js';
import { call, requestsFor, script } from './calls.js';

const IS_WINDOWS = process.platform === 'win32';

/** Replies to `a` with its own process id and that of a child which shares its pipes. */
const withGrandchild = (rest, spawnOptions = {}) =>
  script(`
    const options = { stdio: 'inherit', cwd: require('node:os').tmpdir(), ...${JSON.stringify(spawnOptions)} };
    const grandchild = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 120000)'], options);
    grandchild.unref();
    ${rest}
    say({ id: 'a', answer: process.pid + ' ' + grandchild.pid });`);

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // In a container with no init, nothing collects a dead orphan.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

async function expectEnded(answer) {
  expect(answer).toMatch(/^\d+ \d+$/);
  await expect.poll(() => answer.split(' ').map(Number).filter(isRunning), { timeout: 30_000 }).toEqual([]);
}

/** Stops the clock, and returns an `onReply` that lets `seconds` pass after each reply. */
function afterEachReply(seconds, then = () => {}) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  return () =>
    queueMicrotask(() => {
      if (vi.isFakeTimers()) vi.advanceTimersByTime(seconds * 1000);
      then();
    });
}

describe('a command that hangs', () => {
  it('is ended with all that it started, even behind a shell or in another group, and keeps its answers', async () => {
    const { cwd } = withGrandchild('hang();', { detached: true });
    const endpoint = { command: `"${process.execPath}" pipeline.cjs && echo done`, cwd, timeout: 40 };
    const { texts } = await call(endpoint, requestsFor('a', 'b'), { onReply: afterEachReply(40, vi.useRealTimers) });
    expect(texts.b).toBe(
      'The pipeline "app" timed out: it gave no new reply for 40 s, and was stopped. Flush standard output after each reply, or raise "timeout".',
    );
    await expectEnded(texts.a);
  });

  it('is not kept alive by its log', async () => {
    const endpoint = script(`setInterval(() => { console.log('waiting'); say({ id: 'a', event: 'poll' }); }, 10);`);
    expect((await call({ ...endpoint, timeout: 0.5 })).texts.a).toContain('no new reply for 0.5 s');
  });

  it('gets the whole timeout again after each reply', async () => {
    const endpoint = script(`
      const waiting = requests();
      const next = () => say({ id: waiting.shift().id, answer: 'In time.' });
      next();
      const poll = setInterval(() => {
        if (!fs.existsSync('go-' + (3 - waiting.length))) return;
        next();
        if (waiting.length === 0) clearInterval(poll);
      }, 10);`);
    let replies = 0;
    const onReply = afterEachReply(200, () => writeFileSync(join(endpoint.cwd, `go-${++replies}`), ''));
    const pending = call(endpoint, requestsFor('a', 'b', 'c'), {
      onReply: () => (replies < 2 ? onReply() : vi.useRealTimers()),
    });
    expect((await pending).texts).toEqual({ a: 'In time.', b: 'In time.', c: 'In time.' });
  });

  it('is ended when the run is stopped, though it ignores SIGTERM', async () => {
    const controller = new AbortController();
    const endpoint = withGrandchild(`process.on('SIGTERM', () => {}); hang();`);
    const options = { signal: controller.signal, onReply: () => controller.abort() };
    const { texts } = await call(endpoint, requestsFor('a', 'b'), options);
    expect(texts.b).toBe('The pipeline "app" had not replied when the run was stopped.');
    await expectEnded(texts.a);
  });

  it.skipIf(IS_WINDOWS)('may clean up before it is killed', async () => {
    const endpoint = withGrandchild(`
      process.on('SIGTERM', () => { fs.writeFileSync('cleaned', ''); process.exit(); });
      hang();`);
    await call(endpoint, requestsFor('a', 'b'), { onReply: afterEachReply(300) });
    expect(existsSync(join(endpoint.cwd, 'cleaned'))).toBe(true);
  });
});

describe.skipIf(IS_WINDOWS)('a command whose run is ended by a signal', () => {
  it.each(['SIGHUP', 'SIGQUIT'])('does not outlive %s', async (signal) => {
    const { cwd } = withGrandchild(`fs.writeFileSync('pids', process.pid + ' ' + grandchild.pid); hang();`);
    const variants = [{ name: 'app', command: `cd "${cwd}" && "${process.execPath}" pipeline.cjs` }];
    const { cli } = await project(many(1), { 'faithgate.yml': { variants } });
    const run = cli(['run']);
    const pids = () => readFileSync(join(cwd, 'pids'), 'utf8');
    await expect.poll(pids, { timeout: 30_000 }).toMatch(/\d+ \d+/);
    run.child.kill(signal);
    expect((await run).code).not.toBe(0);
    await expectEnded(pids());
  });
});

describe('a command that has replied to everything', () => {
  it('is ended with a warning if it does not exit', async () => {
    const onReply = afterEachReply(5, vi.useRealTimers);
    const { texts, warnings } = await call(withGrandchild('hang();'), undefined, { onReply });
    expect(warnings).toEqual(['The pipeline "app" replied to every case but did not exit, and was stopped.']);
    await expectEnded(texts.a);
  });

  it('does not stall the run by leaving a process that holds its pipes', async () => {
    const { texts } = await call(withGrandchild(''));
    await expectEnded(texts.a);
  });
});
