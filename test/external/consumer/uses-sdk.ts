// Type-checked, never run.
import Anthropic from '@anthropic-ai/sdk';
import { evaluate, FaithfulnessJudge } from 'faithgate';

const client = new Anthropic({ apiKey: 'dummy' });

export const judge = new FaithfulnessJudge({ client });
export const reports = [evaluate({ client }), evaluate({}, { client })];
// @ts-expect-error The client itself is wanted, not one of its resources.
export const mistaken = new FaithfulnessJudge({ client: client.messages });
