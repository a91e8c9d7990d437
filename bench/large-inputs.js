// Inputs at and past the size limits: a report too long for one string is read back, and a huge reply is refused.
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inProject, measure, printTable } from './measure.js';

const OFFLINE = ['run', '--judge', 'offline'];
const shown = ({ seconds, megabytes }) => `${seconds.toFixed(1)} s, ${Math.round(megabytes)} MB`;

const lines = Array.from({ length: 5000 }, (_, at) => `Crate ${at} leaves the depot in ${at % 90} days flat.`);

function sharingOnePassage(count) {
  const cases = lines
    .slice(0, count)
    .map((answer, id) => ({ id, query: 'When?', answer, passages: 'file://../all.txt' }));
  return inProject(cases, async (cwd) => {
    writeFileSync(join(cwd, 'all.txt'), lines.join('\n').slice(0, 220_000));
    const written = await measure([...OFFLINE, '--out', 'base'], { cwd });
    const against = ['--base-report', 'base/report.json', '--max-regression', '0'];
    const read = await measure([...OFFLINE, ...against], { cwd });
    return { written, read, size: statSync(join(cwd, 'base/report.json')).size / 1e6 };
  });
}

const hugeReply = () =>
  inProject([{ id: 'one', query: 'When?' }], (cwd) => {
    const reply = "console.log(JSON.stringify({ id: 'one', answer: 'It ships. '.repeat(2.9e6), passages: [] }));";
    writeFileSync(join(cwd, 'app.js'), reply);
    writeFileSync(join(cwd, 'faithgate.yml'), 'variants: [{name: app, command: node app.js}]');
    return measure(OFFLINE, { cwd, exit: 3 });
  });

function conversation(exchanges, exit) {
  const messages = lines.slice(0, exchanges).flatMap((line, at) => [
    { role: 'user', content: `When does crate ${at} leave?` },
    { role: 'assistant', content: line, passages: [`${line} ${`Bay ${at} is swept each morning. `.repeat(8)}`] },
  ]);
  const env = { NODE_OPTIONS: '--max-old-space-size=256' };
  return inProject([{ messages }], (cwd) => measure(OFFLINE, { cwd, env, exit }));
}

const [short, long, tooLong] = [await conversation(50), await conversation(500), await conversation(5000, 2)];
const [small, large, refused] = [await sharingOnePassage(260), await sharingOnePassage(2600), await hugeReply()];
const growth = (name, kind) => [
  name,
  `${shown(small[kind])} → ${shown(large[kind])}`,
  'at most 11 × in time, under 500 MB',
  large[kind].seconds <= 11 * small[kind].seconds && large[kind].megabytes < 500,
];
printTable([
  growth('260 → 2,600 cases that share a 220 KB passage', 'written'),
  growth(`the same, against their report of ${Math.round(large.size)} MB as the base`, 'read'),
  ["refusing a pipeline's answer of 29 MB", shown(refused), 'under 300 MB', refused.megabytes < 300],
  [
    'a conversation of 50 → 500 exchanges',
    `${shown(short)} → ${shown(long)}`,
    'at most 11 × in time',
    long.seconds <= 11 * short.seconds,
  ],
  ['refusing one of 5,000', shown(tooLong), 'under 300 MB', tooLong.megabytes < 300],
]);
