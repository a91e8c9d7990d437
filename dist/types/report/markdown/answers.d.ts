import type { Report } from '../../model/report.js';
import type { ErrorGroup } from '../errors.js';
import { type Finding } from '../findings.js';
export declare function findingBlock(finding: Finding, report: Report): string;
export declare function errorBlock({ message, ids }: ErrorGroup): string;
