export type Environment = Readonly<Record<string, string | undefined>>;
export type Redact = (text: string) => string;

const SECRET_NAME = /(^|[_-])(API_?KEY|KEY|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS?)$/i;
/** Shorter values, such as `true` or `none`, are ordinary words far more often than they are secrets. */
const SHORTEST_GUESSED_SECRET = 8;

/** The values of the variables whose names say that they are secrets. */
export function secretsIn(env: Environment): string[] {
  return Object.entries(env).flatMap(([name, value = '']) =>
    SECRET_NAME.test(name) && name !== 'INPUT_COMMENT-KEY' && value.length >= SHORTEST_GUESSED_SECRET ? [value] : [],
  );
}

/** Replaces each secret with `***`, also where it stands JSON-escaped or URL-encoded. */
export function redactor(secrets: Iterable<string | undefined>): Redact {
  const forms = [...secrets]
    .map((secret) => secret?.trim().toWellFormed() ?? '')
    .filter((secret) => secret !== '')
    .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret)]);
  const longestFirst = [...new Set(forms)].sort((a, b) => b.length - a.length);
  return (text) => longestFirst.reduce((result, secret) => result.replaceAll(secret, '***'), text);
}
