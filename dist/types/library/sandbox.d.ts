/** Jest's jsdom environment takes away globals that the SDK needs, and puts a signal in place that Node rejects. */
export declare function refuseBrowserSandbox(): void;
