// Runs act once for each event in a plan, against one pair of fakes, and prints what happened as JSON.
// It is a program of its own because the fakes must listen inside act's network namespace.
import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { API_KEY, startAnthropic } from '../fakes/anthropic.js';
import { GITHUB_TOKEN, REPOSITORY, startGithub } from '../fakes/github.js';

if (Object.keys(networkInterfaces()).join() !== 'lo') {
  throw new Error('act probes a public address when it starts, so it may only run in a loopback-only namespace.');
}

const { act, root, actions, events } = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const cacheFolder = join(root, 'actions-cache');
const userAgents = [];
const api = await startAnthropic();
const github = await startGithub({
  // act's cache cannot be listed, so it is asked for entry by entry.
  intercept: ({ url, headers }) => {
    userAgents.push(headers['user-agent']);
    return url.pathname.endsWith('/actions/caches') ? { status: 403, body: {} } : undefined;
  },
  caches: [],
});

function runAct({ name, payloadPath, checkout, hasSecret = true }, artifacts) {
  const args = [
    ...[name, '--eventpath', payloadPath, '--platform', 'ubuntu-latest=-self-hosted', '--action-offline-mode'],
    ...Object.entries(actions).flatMap(([uses, folder]) => ['--local-repository', `${uses}=${folder}`]),
    // Without a token, act asks `gh` for the developer's real one.
    ...['--secret', `GITHUB_TOKEN=${GITHUB_TOKEN}`, ...(hasSecret ? ['--secret', `ANTHROPIC_API_KEY=${API_KEY}`] : [])],
    ...['--env', `GITHUB_API_URL=${github.url}`, '--env', `GITHUB_REPOSITORY=${REPOSITORY}`],
    ...['--env', `ANTHROPIC_BASE_URL=${api.url}`, '--env', `ARTIFACTS=${artifacts}`],
    ...['--env', `GITHUB_WORKFLOW_REF=${REPOSITORY}/.github/workflows/faithgate.yml@refs/heads/main`],
    ...['--cache-server-addr', '127.0.0.1', '--cache-server-path', cacheFolder, '--artifact-server-addr', '127.0.0.1'],
  ];
  return new Promise((resolve) => {
    const child = execFile(act, args, { cwd: checkout }, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, log: stdout + stderr }),
    );
  });
}

function artifactsIn(folder) {
  const filesOf = (name) =>
    readdirSync(join(folder, name)).map((file) => [file, readFileSync(join(folder, name, file), 'utf8')]);
  return readdirSync(folder).map((name) => ({ name, files: Object.fromEntries(filesOf(name)) }));
}

const runs = [];
for (const [index, event] of events.entries()) {
  Object.assign(github, event.github);
  if (event.dropsCache) rmSync(cacheFolder, { recursive: true, force: true });
  const artifacts = join(root, 'artifacts', String(index));
  mkdirSync(artifacts, { recursive: true });
  runs.push({
    ...(await runAct(event, artifacts)),
    judged: api.calls
      .splice(0)
      .flatMap(({ kind, answer }) => (kind === 'judge' ? Object.values(answer).join(' ') : [])),
    githubRequests: github.requests.splice(0),
    userAgents: userAgents.splice(0),
    comments: structuredClone(github.comments),
    statuses: github.statuses.splice(0),
  });
  github.runs.push({ event: event.name, head_branch: 'main', head_sha: event.sha, artifacts: artifactsIn(artifacts) });
}
await Promise.all([api.close(), github.close()]);
process.stdout.write(JSON.stringify(runs));
