import type { Report } from '../../run/report-schema.js';
import type { View } from './view.js';
export declare function buildView(report: Report): View;
