// Type-checked, never run.
import Anthropic from '@anthropic-ai/sdk';
import { FaithfulnessJudge } from 'faithgate';

const client = new Anthropic({ apiKey: 'dummy' });

export const judge = new FaithfulnessJudge({ client });
// @ts-expect-error The client itself is wanted, not one of its resources.
export const mistaken = new FaithfulnessJudge({ client: client.messages });
