import { type Format } from '../span.js';
/** `Trace.to_json()`, or a row of `search_traces()`, which holds that under `trace`. */
export declare const mlflow: Format;
