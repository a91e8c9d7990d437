// Runs act once for each event in a plan, against one pair of fakes, and prints what happened as JSON.
// It is a program of its own because the fakes must listen inside act's network namespace.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { API_KEY, startAnthropic } from '../fakes/anthropic.js';
import { GITHUB_TOKEN, REPOSITORY, startGithub } from '../fakes/github.js';

if (Object.keys(networkInterfaces()).join() !== 'lo') {
  throw new Error('act probes a public address when it starts, so it may only run in a loopback-only namespace.');
}

const { act, events } = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const userAgents = [];
const api = await startAnthropic();
const github = await startGithub({ intercept: ({ headers }) => void userAgents.push(headers['user-agent']) });

function runAct({ name, payloadPath, checkout }) {
  const args = [
    ...[name, '--eventpath', payloadPath, '--platform', 'ubuntu-latest=-self-hosted', '--action-offline-mode'],
    // Without a token, act asks `gh` for the developer's real one.
    ...['--secret', `GITHUB_TOKEN=${GITHUB_TOKEN}`, '--secret', `ANTHROPIC_API_KEY=${API_KEY}`],
    ...['--env', `GITHUB_API_URL=${github.url}`, '--env', `GITHUB_REPOSITORY=${REPOSITORY}`],
    ...['--env', `ANTHROPIC_BASE_URL=${api.url}`],
    ...['--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
  ];
  return new Promise((resolve) => {
    const child = execFile(act, args, { cwd: checkout }, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, log: stdout + stderr }),
    );
  });
}

const runs = [];
for (const event of events) {
  if (event.pullRequestHead) github.head = event.pullRequestHead;
  runs.push({
    ...(await runAct(event)),
    judged: api.calls.splice(0).map(({ answer }) => Object.values(answer).join(' ')),
    githubRequests: github.requests.splice(0),
    userAgents: userAgents.splice(0),
    comments: structuredClone(github.comments),
  });
}
await Promise.all([api.close(), github.close()]);
process.stdout.write(JSON.stringify(runs));
