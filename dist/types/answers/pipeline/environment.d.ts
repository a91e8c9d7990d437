import type { Environment } from '../../text/secrets.js';
export declare const isWithheld: (name: string) => boolean;
/** The variables that a pipeline may see, whether it inherits them or gets them in a header. */
export declare function pipelineEnvironment(env: Environment): Environment;
