import type { Report } from '../../model/report.js';
import type { StoredView } from './view.js';
export declare function buildView(report: Report): StoredView;
