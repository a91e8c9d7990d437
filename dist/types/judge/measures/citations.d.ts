import { type Measurer } from './measure.js';
export declare const citations: Measurer;
