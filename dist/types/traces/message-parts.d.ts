import { type Evidence } from './documents.js';
type Role = 'system' | 'user' | 'assistant' | 'tool';
export type Part = {
    kind: 'text';
    role: Exclude<Role, 'tool'>;
    text: string;
} | {
    kind: 'call';
    id: string | undefined;
    name: string | undefined;
    input: unknown;
} | {
    kind: 'result';
    id: string | undefined;
    name: string | undefined;
    output: unknown;
} | {
    kind: 'documents';
    documents: Evidence[];
};
export declare function isMessage(item: unknown): boolean;
export declare function partsOf(item: unknown): Part[];
export {};
