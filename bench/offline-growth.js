// Runs the offline judge on awkward shapes of text at two sizes, ten times apart, and exits 1 if its CPU time grows
// much faster than the text. Usage: node bench/offline-growth.js [bundle folder] [part of a workload's name]
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const [folder = fileURLToPath(new URL('../dist', import.meta.url)), only = ''] = process.argv.slice(2);
const MEMORY_PROBE = fileURLToPath(new URL('peak-memory.cjs', import.meta.url));
const CPU_PROBE =
  'data:text/javascript,import{writeSync}from"node:fs";process.on("exit",()=>writeSync(4,String(process.cpuUsage().user)))';
/** An answer and a passage of this length together are just under the limit on a case's size. */
const LONGEST = 950_000;
const MOST_GROWTH = 13;

let seed = 1;
function below(limit) {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed % limit;
}
const pick = (list) => list[below(list.length)];
const times = (count, make, gap = ' ') => Array.from({ length: count }, (_, at) => make(at)).join(gap);

function fill(length, make, gap = ' ') {
  const parts = [];
  for (let size = 0; size < length; size += parts.at(-1).length + gap.length) parts.push(make(parts.length));
  return parts.join(gap);
}

const WORDS = 'crate parcel depot courier label route truck shelf ticket refund invoice harbour bridge engine'.split(
  ' ',
);
const HAN = '仓库 订单 包裹 退款 会员 商品 快递 发票 价格 客户 服务 时间 地址 门店'.split(' ');
const word = () => pick(WORDS);
const sentence = (at) => `The ${word()} ${at} sends a ${word()} to the ${word()} in ${below(90)} days.`;
const order = (at) => ({ id: at, status: pick(['shipped', 'pending']), item: word() });

/** The answer is the passage itself, or other text of the same kind. */
const copied = (make, gap) => (length) => {
  const text = fill(length, make, gap);
  return [{ answer: text, passages: [text] }];
};
const alike = (make, gap) => (length) => [{ answer: fill(length, make, gap), passages: [fill(length, make, gap)] }];

const WORKLOADS = {
  'list numbers': copied((at) => `${at}.`, '\n'),
  'repeating list numbers': alike(() => `${below(1000)}.`, '\n'),
  'rows of numbers': alike(() => `Row ${times(20, () => below(30), ', ')}`, '\n'),
  'one run of numbers': alike(() => String(below(100)), ', '),
  'copied sentences': copied(sentence),
  'similar sentences': alike(sentence),
  'one sentence repeated': (length) => [
    { answer: fill(length, () => 'Refunds take 7 days.'), passages: [fill(length, () => 'Refunds take 5 days.')] },
  ],
  'short lines': alike(() => `${word()} ${below(10)}`, '\n'),
  'words and negations': alike(() => pick([...WORDS, 'not'])),
  Chinese: alike((at) => `${times(6, () => pick(HAN), '')}需要${at}天。`, ''),
  'unbroken text': alike(() => pick(['a', 'b', '1', '-', '[', '(', '.']), ''),
  'many passages': (length) => [{ answer: fill(length, sentence), passages: fill(length, sentence, '\n').split('\n') }],
  'JSON records': (length) => [
    {
      answer: fill(length, (at) => `Order ${at} has shipped with the ${word()}.`),
      passages: [`{"orders":[${fill(length, (at) => JSON.stringify(order(at)), ',')}]}`],
    },
  ],
  'cases that share 220 KB (50, 500)': (length, cwd) => {
    const text = fill(220_000, sentence, '\n');
    writeFileSync(join(cwd, 'shared.txt'), text);
    const answers = text.split('\n').slice(0, (500 * length) / LONGEST);
    return answers.map((answer) => ({ answer, passages: ['file://shared.txt'] }));
  },
};

function measure(makeCases, length) {
  const cwd = mkdtempSync(join(tmpdir(), 'faithgate-bench-'));
  try {
    const cases = makeCases(length, cwd).map((each, at) => ({ id: `case-${at}`, query: 'What is known?', ...each }));
    writeFileSync(join(cwd, 'cases.jsonl'), cases.map((each) => JSON.stringify(each)).join('\n'));
    const probes = ['--require', MEMORY_PROBE, '--import', CPU_PROBE];
    const command = [resolve(folder, 'cli.js'), 'run', '--judge', 'offline', '--golden', 'cases.jsonl'];
    const { status, output } = spawnSync(process.execPath, [...probes, ...command], {
      cwd,
      env: { PATH: process.env.PATH },
      stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
      timeout: 120_000,
      killSignal: 'SIGKILL',
    });
    if (status !== 0 && status !== 1) throw new Error(`The run ended with ${status ?? 'a timeout'}:\n${output[2]}`);
    return { seconds: Number(output[4]) / 1e6, megabytes: (Number(output[3]) * 1024) / 1e6 };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

console.log('| workload | CPU at a tenth | CPU at full size | growth | peak memory |\n|---|--:|--:|--:|--:|');
for (const [name, makeCases] of Object.entries(WORKLOADS).filter(([name]) => name.includes(only))) {
  const [small, large] = [LONGEST / 10, LONGEST].map((length) => measure(makeCases, length));
  const growth = large.seconds / small.seconds;
  if (growth > MOST_GROWTH) process.exitCode = 1;
  const times = [small, large].map(({ seconds }) => `${seconds.toFixed(1)} s`).join(' | ');
  console.log(`| ${name} | ${times} | ${growth.toFixed(1)} × | ${Math.round(large.megabytes)} MB |`);
}
