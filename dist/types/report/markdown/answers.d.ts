import type { Report } from '../../run/report-schema.js';
import { type ErrorGroup, type Finding } from '../findings.js';
export declare function findingBlock(finding: Finding, report: Report): string;
export declare function errorBlock({ message, ids }: ErrorGroup): string;
