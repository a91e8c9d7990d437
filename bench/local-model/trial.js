// Runs the default gate against app.py, unchanged and with planted faults, and prints the table of bench/local-model.md.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const HERE = import.meta.dirname;
const CLI = resolve(process.env.FAITHGATE_DIST ?? 'dist', 'cli.js');
const WORK = resolve(process.argv[2] ?? 'build/local-model');

/** Each scenario's runs, and the case that its fault is planted in. */
const SCENARIOS = {
  unchanged: { runs: 20 },
  'wrong-figure': { runs: 10, planted: 'regional-price' },
  'mostly-wrong-figure': { runs: 10, planted: 'regional-price' },
  invention: { runs: 10, planted: 'stored' },
  refusal: { runs: 10, planted: 'labels' },
  'dropped-document': { runs: 10, planted: 'gitlab' },
};

function gate(port, scenario, out, ...flags) {
  const variants = [{ name: 'app', url: `http://127.0.0.1:${port}/${scenario}` }];
  // The small model is far below any useful threshold, so only the comparison may fail a run.
  const config = { golden: 'questions.yml', variants, judge: 'offline', threshold: 0, concurrency: 1, timeout: 600 };
  writeFileSync(join(WORK, 'faithgate.yml'), JSON.stringify(config));
  const args = [CLI, 'run', '--base-report', 'out/base/report.json', '--out', `out/${out}`, ...flags];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: WORK, env: {}, encoding: 'utf8' });
  if (status > 1) throw new Error(`${out} ended with ${status}:\n${stderr}`);
  const report = JSON.parse(readFileSync(join(WORK, 'out', out, 'report.json'), 'utf8'));
  return { hasFailed: status === 1, cases: report.variants[0].cases };
}

function summarise(name, runs, planted) {
  const cases = runs.flatMap((run) => run.cases);
  const isCaught = (run) => run.hasFailed && run.cases.some(({ id, state }) => id === planted && state === 'broken');
  const others = (state) => cases.filter((each) => each.state === state && each.id !== planted).length;
  const extra = cases.flatMap(({ asked = [] }) => asked).length / cases.length;
  return [
    name,
    runs.length,
    runs.filter(({ hasFailed }) => hasFailed).length,
    planted ? runs.filter(isCaught).length : '',
    others('broken'),
    others('fixed'),
    `${Math.round(100 * extra)}%`,
  ];
}

rmSync(join(WORK, 'out'), { recursive: true, force: true });
mkdirSync(WORK, { recursive: true });
writeFileSync(join(WORK, 'questions.yml'), readFileSync(join(HERE, 'questions.yml')));
const app = spawn(process.env.PYTHON ?? 'python3', ['-B', join(HERE, 'app.py'), WORK], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
try {
  const port = Number(await once(app.stdout, 'data'));
  gate(port, 'base', 'base', '--as-base');
  console.log('| Scenario | Runs | Failed | Caught | Other cases broken | Other cases fixed | Extra answers |');
  console.log('|---|--:|--:|--:|--:|--:|--:|');
  for (const [name, { runs, planted }] of Object.entries(SCENARIOS)) {
    const results = Array.from({ length: runs }, (_, index) => gate(port, name, `${name}-${index + 1}`));
    console.log(`| ${summarise(name, results, planted).join(' | ')} |`);
  }
} finally {
  app.kill();
}
