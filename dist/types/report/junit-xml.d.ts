type Problem = 'failure' | 'error' | 'skipped';
export interface TestCase {
    name: string;
    file?: string;
    problem?: {
        kind: Problem;
        message: string;
    };
    output: string;
}
interface Suite {
    name: string;
    tests: readonly TestCase[];
}
/** GitLab reads `file` only on a test case, and Jenkins's schema allows it only on a suite. */
export type Reader = 'gitlab' | 'any';
export declare function junitXml(suites: readonly Suite[], reader: Reader): string;
export {};
