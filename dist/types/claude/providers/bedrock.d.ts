import { type Provider } from './provider.js';
export declare const bedrock: Provider;
