/** The part of an Anthropic SDK client that faithgate uses, so that any version of any of the SDKs fits. */
export interface MessagesClient {
    messages: {
        create(params: never, options?: never): PromiseLike<unknown>;
    };
}
/** The credentials that the SDKs keep on a client. */
export declare function clientSecrets(client: MessagesClient | undefined): string[];
export declare function checkClient(client: unknown): MessagesClient;
