import type { Case, Passage } from '../model/case.js';
export interface Template {
    prompt: string;
    system?: string;
}
export type Vars = Readonly<Record<string, string>>;
/** A `{{name}}` as it stands in a prompt or a request, and where. */
export interface Placeholder {
    name: string;
    written: string;
    place: string;
}
/** Quotes rule a match out, since a prompt may show an example of JSON such as `{{"a": 1}}`. */
export declare const PLACEHOLDER: RegExp;
export declare const PROMPT_NAMES: string[];
export declare function placeholdersIn(text: string, placeOf: (line: number) => string): Placeholder[];
/** One pass, so that a placeholder inside a query, a passage or a variable stays text. */
export declare const replacePlaceholders: (text: string, textOf: (name: string) => string) => string;
/** A case's variables over the config's defaults, which YAML may have read as numbers. */
export declare function varsOf({ vars }: Pick<Case, 'vars'>, defaults?: Readonly<Record<string, unknown>>): Vars;
/** `{{vars.id}}` reaches a variable whose name a built-in placeholder has. */
export declare function variable(vars: Vars | undefined, name: string): string | undefined;
/** Real passages contain `</passage>`. Only that tag is defused: the model should see the rest as it is. */
export declare const defuse: (text: string) => string;
/** What `{{context}}` stands for. */
export declare function contextOf(passages: readonly Passage[]): string;
export declare function fill({ prompt, system }: Template, query: string, passages: readonly Passage[], vars?: Vars): Template;
