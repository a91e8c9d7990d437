export type Environment = Readonly<Record<string, string | undefined>>;
export type Redact = (text: string) => string;
/** The values of the variables whose names say that they are secrets, and the passwords in URLs. */
export declare function secretsIn(env: Environment): string[];
/** Whether a guessed secret is too long and too odd to turn up in an answer by chance, as `postgres` would. */
export declare const looksGenerated: (value: string) => boolean;
/** Replaces each secret with `***`, also where it stands JSON-escaped or URL-encoded. */
export declare function redactor(secrets: Iterable<string | undefined>): Redact;
