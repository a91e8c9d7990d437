/** HTML that is safe to insert as it is. Plain strings never are. */
export interface Markup {
    readonly source: string;
}
type Part = string | number | Markup | readonly Markup[] | false;
/** A template that escapes everything put into it, except other markup. Attributes must be in double quotes. */
export declare function html(literals: TemplateStringsArray, ...parts: Part[]): Markup;
export {};
