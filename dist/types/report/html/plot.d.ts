import type { Report } from '../../model/report.js';
import type { VariantResult } from '../../model/result.js';
import { type Markup } from './markup.js';
export declare const axisEnd: (highest: number) => number;
export declare const percent: (share: number) => string;
export declare const shareRange: ([low, high]: readonly [number, number]) => string;
export interface Plot {
    axis: Markup;
    row: (variant: VariantResult) => Markup;
}
export declare function plotOf({ variants, limits: { threshold } }: Report): Plot;
