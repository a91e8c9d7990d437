export declare function declinesInOtherLanguage(text: string): boolean;
/** Whether the clause is an apology or a greeting, and nothing more. */
export declare const isCourtesyInOtherLanguage: (clause: string) => boolean;
export declare const refersInOtherLanguage: (clause: string) => boolean;
