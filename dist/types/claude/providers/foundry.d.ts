import { type Provider } from './provider.js';
/** A model here is the name of a deployment, which is the plain model name unless its owner chose another. */
export declare const foundry: Provider;
