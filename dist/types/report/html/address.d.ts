declare const KEYS: readonly ["show", "variant", "tag", "search", "case"];
export type Address = Partial<Record<(typeof KEYS)[number], string>>;
export declare function linkTo(address: Address): string;
export declare function addressIn(hash: string): Address;
/** The value of `show` for the answers that got worse in one figure. */
export declare const worseIn: (figure: string) => string;
/** The value of `tag` for one group of an audit's breakdown. */
export declare const groupTag: (by: string, value: string) => string;
export {};
