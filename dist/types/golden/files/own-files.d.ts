import { type Value } from '../formats/value.js';
export declare const CONFIG_NAME: RegExp;
export declare const isReport: ([document, ...others]: readonly Value[]) => boolean;
export declare function isConfig([document, ...others]: readonly Value[]): boolean;
