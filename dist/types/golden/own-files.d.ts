import { type Value } from './value.js';
export declare const CONFIG_NAME: RegExp;
/** Whether a file is one of faithgate's own, which often lie beside the cases. */
export declare function isConfigOrReport([document, ...others]: readonly Value[]): boolean;
