import type { Report } from '../model/report.js';
import { type Reader } from './junit-xml.js';
export declare function renderJunit(report: Report, reader?: Reader): string;
