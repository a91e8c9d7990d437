import { type Provider } from './provider.js';
export declare const vertex: Provider;
