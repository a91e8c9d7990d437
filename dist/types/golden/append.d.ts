/**
 * A YAML golden file with more cases at its end, and every line that it had, comments included. Where its cases are not
 * a plain list, the new ones become a second document.
 */
export declare function appendCases(existing: string | undefined, cases: readonly object[]): Promise<string>;
