export type Environment = Readonly<Record<string, string | undefined>>;
export type Redact = (text: string) => string;

const SECRET_NAME =
  /SECRET|PASSWORD|PASSWD|BEARER|(TOKEN|APIKEY|CREDENTIALS?|CONNECTION_?STRING|[_-](KEY|KEY_ID|PAT|PASS|PWD|PW|DSN))[_-]?\d*$/i;
const PASSWORD_IN_URL = /^[a-z][\w+.-]*:\/\/[^\s/:@]*:([^\s/]+)@/i;
/** Shorter values, such as `true` or `none`, are ordinary words far more often than they are secrets. */
const SHORTEST_GUESSED_SECRET = 8;

/** The values of the variables whose names say that they are secrets, and the passwords in URLs. */
export function secretsIn(env: Environment): string[] {
  return Object.entries(env)
    .map(([name, value = '']) =>
      SECRET_NAME.test(name) && name !== 'INPUT_COMMENT-KEY' ? value : (PASSWORD_IN_URL.exec(value)?.[1] ?? ''),
    )
    .filter((value) => value.length >= SHORTEST_GUESSED_SECRET);
}

/** Whether a guessed secret is too long and too odd to turn up in an answer by chance, as `postgres` would. */
export const looksGenerated = (value: string): boolean =>
  value.length >= 16 && /\d/.test(value) && /[a-z]/i.test(value);

/** Replaces each secret with `***`, also where it stands JSON-escaped or URL-encoded. */
export function redactor(secrets: Iterable<string | undefined>): Redact {
  const forms = [...secrets]
    .map((secret) => secret?.trim().toWellFormed() ?? '')
    .filter((secret) => secret !== '')
    .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret)]);
  const longestFirst = [...new Set(forms)].sort((a, b) => b.length - a.length);
  return (text) => longestFirst.reduce((result, secret) => result.replaceAll(secret, '***'), text);
}
