// The fixtures are what the apps in examples/stacks replied and exported. record.js there makes them again.

import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { describe, expect, it, onTestFinished } from 'vitest';
import { readAudit } from '../src/commands/audit-source.js';
import { evaluate } from '../src/index.js';
import { folder } from './support/folder.js';
import { ROOT } from './support/project.js';

const APPS = join(ROOT, 'examples/stacks');
const FIXTURES = join(ROOT, 'test/fixtures/stacks');
const readYaml = (...path) => load(readFileSync(join(APPS, ...path), 'utf8'));

const [{ query, history }] = readYaml('cases.yml');
/** The second sentence is a model's invention. In the apps with a sub-agent, the inner model made it. */
const ANSWER = 'You can borrow a book for 21 days. Members get free coffee.';
const sortedTexts = (passages) => passages.map(({ text }) => text).sort();
const RULES = sortedTexts(readYaml('rules.json'));

async function replaying(path) {
  const type = path.endsWith('.sse') ? 'text/event-stream' : 'application/json';
  const server = createServer((_, response) =>
    response.writeHead(200, { 'content-type': type }).end(readFileSync(path)),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

const apps = readdirSync(FIXTURES).flatMap((stack) =>
  readYaml(stack, 'faithgate.yml').variants.map((variant) => [stack, variant.name, variant]),
);

describe.each(apps)('the %s app "%s"', (stack, name, variant) => {
  const cwd = join(FIXTURES, stack);
  const files = readdirSync(cwd).filter((file) => file.startsWith(`${name}.`));
  const [reply] = files.filter((file) => !file.endsWith('.gz'));

  it('gives the gate its answer, and only what it retrieved as passages', async () => {
    const variants = [{ ...variant, url: await replaying(join(cwd, reply)) }];
    const report = await evaluate({ golden: join(APPS, 'cases.yml'), judge: 'offline', variants }, { cwd: folder() });
    const [{ error, answer, passages = [], score }] = report.variants[0].cases;
    expect([error, answer, sortedTexts(passages), score]).toEqual([undefined, ANSWER, RULES, 0.5]);
  });

  it.each(files.filter((file) => file.endsWith('.gz')))('gives an audit the same in %s', async (file) => {
    const { cases } = await readAudit({ paths: [file], cwd, sample: 'all' });
    expect(
      cases.map((each) => [each.query, each.history, each.answers.get('recorded'), sortedTexts(each.passages)]),
    ).toEqual([[query, history, ANSWER, RULES]]);
  });
});
