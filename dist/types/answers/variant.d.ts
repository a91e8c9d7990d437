import type { Endpoint } from '../settings/sources.js';
import type { Placeholder, Template } from './template.js';
export interface PromptVariant {
    kind: 'builtin' | 'prompt';
    name: string;
    template: Template;
    placeholders: Placeholder[];
    /** The config's `vars`. */
    defaults?: Readonly<Record<string, unknown>>;
    model: string;
    /** The prompt's file, if it has one. */
    file?: string;
    /** About the files that it was read from. */
    warnings?: string[];
}
export type Variant = {
    kind: 'recorded';
    name: string;
} | PromptVariant | {
    kind: 'pipeline';
    name: string;
    endpoint: Endpoint;
};
export declare const isPrompt: (variant: Variant) => variant is PromptVariant;
export declare const retrieves: (variant: Variant, hasRetriever: boolean) => boolean;
/** Says where a variant's answers come from. A command line or a URL can hold a secret, so neither is shown. */
export declare function sourceOf(variant: Variant, hasRetriever: boolean): {
    kind: "recorded";
    description: string;
    retrieves: boolean;
} | {
    kind: "function" | "url" | "command";
    description: string;
    retrieves: boolean;
} | {
    kind: "builtin" | "prompt";
    description: string;
    retrieves: boolean;
};
