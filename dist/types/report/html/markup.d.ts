/** HTML that is safe to insert as it is. Plain strings never are. */
export interface Markup {
    readonly source: string;
}
type Part = string | number | Markup | readonly Markup[] | false;
/** A template that escapes everything put into it, except other markup. Attributes must be in double quotes. */
export declare function html(literals: TemplateStringsArray, ...parts: Part[]): Markup;
/** JSON for a script element. Without a `<`, nothing in it can close the element or open a comment. */
export declare const json: (value: unknown) => Markup;
/** A stored report can be edited by hand, so its addresses are linked only when they lead to the web. */
export declare const isWebAddress: (url: string | null) => url is string;
export {};
