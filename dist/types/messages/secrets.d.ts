export type Environment = Readonly<Record<string, string | undefined>>;
export type Redact = (text: string) => string;
/** The values of the variables whose names say that they are secrets. */
export declare function secretsIn(env: Environment): string[];
/** Replaces each secret with `***`, also where it stands JSON-escaped or URL-encoded. */
export declare function redactor(secrets: Iterable<string | undefined>): Redact;
