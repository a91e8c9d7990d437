import { BaseAnthropic } from '@anthropic-ai/sdk/client';
import { Messages } from '@anthropic-ai/sdk/resources/messages/messages';
/** The SDK's client with the Messages API alone, which leaves its many other APIs out of the bundle and the start-up. */
export declare class Client extends BaseAnthropic {
    readonly messages: Messages;
}
