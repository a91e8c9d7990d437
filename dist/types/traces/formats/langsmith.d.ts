import { type Format } from '../span.js';
export declare const langsmith: Format;
