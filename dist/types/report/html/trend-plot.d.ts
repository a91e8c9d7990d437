import type { Trend } from '../../model/audit.js';
import type { Table } from '../tables.js';
import { type Markup } from './markup.js';
/** The plot, and its figures as a table. One run is no trend yet. */
export declare function trendOf(trend: Trend | undefined): {
    plot: Markup;
    table: Table;
} | undefined;
