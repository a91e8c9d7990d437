import type { VariantResult } from '../../gate/results.js';
import type { Report } from '../../run/report-schema.js';
import { type Markup } from './markup.js';
export interface Plot {
    axis: Markup;
    row: (variant: VariantResult) => Markup;
}
export declare function plotOf({ variants, limits: { threshold } }: Report): Plot;
