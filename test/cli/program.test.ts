import { spawnSync } from 'node:child_process';
import { existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { SETTING_NAMES, settingsFor, TOPICS } from '../../src/settings/schema.js';
import { many } from '../support/cases.js';
import { DIST, project } from '../support/project.js';

describe('--help', () => {
  const listed = (help) => SETTING_NAMES.filter((name) => help.includes(`\n  --${name} `));

  it('lists the flags of run by topic, and none that is about traces', async () => {
    const { code, stdout } = await (await project()).cli(['run', '--help']);
    expect([code, listed(stdout)]).toEqual([0, settingsFor('flag').filter((name) => !TOPICS.Traces.includes(name))]);
    expect(stdout).toMatch(/\nCases:\n {2}--golden [\s\S]*\nLimits:\n/);
  });

  it('leaves out the flags that validate only tolerates', async () => {
    const { cli } = await project(many(1));
    const [help, used] = await Promise.all([cli(['validate', '--help']), cli(['validate', '--out', 'elsewhere'])]);
    expect([listed(help.stdout).includes('out'), used.code]).toEqual([false, 0]);
  });
});

describe('trouble that is not the gate', () => {
  const THROWERS = {
    'an uncaught error': 'throw new Error("boom")',
    'an unhandled rejection': 'Promise.reject(new Error("boom"))',
  };

  it.each(Object.entries(THROWERS))('exits 3 on %s, even after the verdict', async (_, thrower) => {
    const { cli } = await project(many(1), { 'crash.cjs': `process.once('beforeExit', () => { ${thrower}; });` });
    const { code, stderr } = await cli(['run', '--judge', 'offline'], { NODE_OPTIONS: '--require ./crash.cjs' });
    expect([code, stderr]).toEqual([3, expect.stringContaining('faithgate could not finish: Error: boom')]);
  });

  // Node cannot open a terminal of its own, and Python can.
  const hasTerminal = spawnSync('python3', ['-c', 'import pty']).status === 0;

  it.runIf(hasTerminal)('writes its report and exits 3 when its terminal is closed', async () => {
    const slow = { name: 'app', command: 'touch started; sleep 60' };
    const { cwd, report } = await project(many(1), { 'faithgate.yml': JSON.stringify({ variants: [slow] }) });
    const closeTerminal = [
      'import os, pty, sys, time',
      'pid, terminal = pty.fork()',
      'if pid == 0: os.execv(sys.argv[1], sys.argv[1:])',
      'while not os.path.exists("started"): time.sleep(0.01)',
      'os.close(terminal)',
      'print(os.waitpid(pid, 0)[1] / 256)',
    ].join('\n');
    const run = [process.execPath, join(DIST, 'cli.js'), 'run', '--judge', 'offline', '--verbose'];
    const { stdout } = spawnSync('python3', ['-c', closeTerminal, ...run], {
      cwd,
      env: { PATH: process.env.PATH },
      timeout: 20_000,
    });
    expect([Number(stdout), report().reasons]).toEqual([3, ['The run was cancelled before it finished.']]);
  });

  describe.runIf(existsSync('/dev/full'))('on a full disk', () => {
    async function cliInto(stream, args) {
      const { cwd } = await project(many(1));
      const stdio: ('pipe' | number)[] = ['pipe', 'pipe', 'pipe'];
      stdio[stream] = openSync('/dev/full', 'w');
      return spawnSync(process.execPath, [join(DIST, 'cli.js'), ...args], { cwd, stdio, env: {}, encoding: 'utf8' });
    }

    it.each(['run --judge offline', '--version'])('%s exits 3 with one line when its output is lost', async (args) => {
      const { status, stderr } = await cliInto(1, args.split(' '));
      expect([status, stderr]).toEqual([3, expect.stringMatching(/^faithgate could not write .*no space left.*\n$/)]);
    });

    it('keeps its exit code when only its messages are lost', async () => {
      expect((await cliInto(2, ['run', '--threshold', '85'])).status).toBe(2);
    });
  });
});
