import type { Report } from '../model/report.js';
import type { VariantResult } from '../model/result.js';
import { type Pairing } from './compare.js';
/** Who leads in faithfulness, and who is level or behind. The order in which the variants are listed plays no part. */
export declare function rank(variants: readonly VariantResult[], pairing: Pairing): Pick<Report, 'ranking' | 'best_variant'>;
