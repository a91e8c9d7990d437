const CREDENTIAL_HEADERS = ['authorization', 'x-api-key', 'x-amz-security-token'];

/**
 * A fetch that follows no redirect, so that a credential goes nowhere else, and that tells `notice` of each one it
 * sends. The SDKs fetch short-lived credentials that no setting or variable holds.
 */
export function guardingCredentials(send: typeof fetch, notice: (secret: string) => void): typeof fetch {
  return (input, init) => {
    const headers = init?.headers instanceof Headers ? init.headers : new Headers(init?.headers);
    for (const name of CREDENTIAL_HEADERS) {
      const value = headers.get(name);
      // An AWS signature is good for one request only.
      if (value && !value.startsWith('AWS4-')) notice(value.replace(/^Bearer /, ''));
    }
    return send(input, { ...init, redirect: 'manual' });
  };
}
