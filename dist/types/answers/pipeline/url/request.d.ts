import type { Case } from '../../../model/case.js';
import type { UrlEndpoint } from '../../../settings/sources.js';
import { type Placeholder } from '../../template.js';
import { type PipelineRequest } from '../protocol.js';
export declare const REQUEST_NAMES: string[];
/** A placeholder's value inside other text, where turns become a transcript. */
export declare function placeholderText(name: string, request: PipelineRequest): string;
/** Whether the endpoint is sent faithgate's own request, and so knows the case's id. */
export declare const takesOwnRequest: ({ api, body, method }: UrlEndpoint) => boolean;
export declare function requestBody(endpoint: UrlEndpoint, request: PipelineRequest): string | undefined;
/** The address for one case, without credentials, which go in a header. */
export declare function requestUrl({ url, api }: UrlEndpoint, request: PipelineRequest): URL;
export declare const requestPlaceholders: (endpoint: UrlEndpoint, owner?: string) => Placeholder[];
/** Whether a request carries the case's query or its history, which it does unless a template leaves them out. */
export declare function sends(endpoint: UrlEndpoint, part: 'query' | 'history'): boolean;
/** What is wrong with the way that an endpoint's requests are described, whatever the cases. */
export declare function requestProblems(endpoint: UrlEndpoint): string[];
export declare const HEADER_VALUE: RegExp;
/** Why one case cannot be put in the endpoint's request, if it cannot. */
export declare function unsendable(endpoint: UrlEndpoint, goldenCase: Case): string | undefined;
