import { type Worsening } from '../../gate/worsening.js';
import type { Report } from '../../model/report.js';
import { type Markup } from './markup.js';
/** The figures in which a variant is significantly worse, and whose cases need a list of their own. */
export declare function worseningsOf(variant: string, { comparisons, limits }: Report): Worsening[];
export declare function changeLinks(report: Report): Markup | false;
