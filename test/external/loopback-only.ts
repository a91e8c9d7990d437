import { locate, output, run } from './programs.js';

/** What makes a network namespace for this user, and what then returns to being this user. */
async function namespaceCommands() {
  const unshare = [locate('unshare'), '--net'];
  if (process.getuid() === 0) return { enter: unshare, resume: [] };

  // Ubuntu 24.04, and so GitHub's runner, gives an ordinary user no rights inside a namespace of their own.
  const { code } = await run('unshare', ['--net', '--map-root-user', locate('ip'), 'link', 'set', 'lo', 'up']);
  if (code === 0) return { enter: [...unshare, '--map-root-user'], resume: [] };
  return {
    enter: [locate('sudo'), '--non-interactive', ...unshare],
    resume: [locate('setpriv'), `--reuid=${process.getuid()}`, `--regid=${process.getgid()}`, '--clear-groups'],
  };
}

/** Runs a command with no network but its own loopback, and no environment but `env`. Resolves to what it printed. */
export async function loopbackOnly(command, env) {
  const { enter, resume } = await namespaceCommands();
  const [program, ...args] = [
    ...enter,
    ...[locate('sh'), '-c', '"$0" link set lo up && exec "$@"', locate('ip')],
    ...resume,
    ...[locate('env'), '-i', ...Object.entries(env).map(([name, value]) => `${name}=${value}`)],
    ...command,
  ];
  return output(program, args, { env: {} });
}
