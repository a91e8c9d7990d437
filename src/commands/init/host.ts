export type Host = 'github' | 'enterprise-server';

/** GitHub's own hosts, with the ssh aliases that people give them, and services that are no GitHub at all. */
const NOT_ENTERPRISE_SERVER =
  /(^|\.)github\.com\b|\.ghe\.com$|gitlab|bitbucket|azure\.com$|visualstudio\.com$|codeberg/i;

/** What a git remote points to, whether it is written as a URL or as `user@host:path`. */
export function identifyHost(remote = ''): Host {
  const name = /^(?:[a-z+]+:\/\/)?(?:[^@/]+@)?([\w-]+(?:\.[\w-]+)+)(?::|\/)/i.exec(remote)?.[1];
  return name === undefined || NOT_ENTERPRISE_SERVER.test(name) ? 'github' : 'enterprise-server';
}
