import type { PromptDefinition } from '../settings/sources.js';
import type { PromptVariant } from './variant.js';
export declare function isFile(path: string): boolean;
export declare const looksLikePath: (text: string) => boolean;
/** Reads and checks a prompt variant's template. Its variables are checked later, against the cases. */
export declare function loadPromptVariant(definition: PromptDefinition, defaultModel: string, cwd: string, defaults?: PromptVariant['defaults']): PromptVariant;
