/** `isOutOfScope`, `is_out_of_scope` and `Is out-of-scope` all become `is out of scope`. */
export declare const wordsOf: (name: string) => string;
/** `model_answer`, and with what tells one run from another: `answer_v2`, `answer_with_context`. */
export declare const endsInAnswer: (name: string) => boolean;
export declare const mentionsAnswer: (name: string) => boolean;
export declare const isReference: (name: string) => boolean;
export declare const asksYesOrNo: (name: string) => boolean;
/** Text about a case, or that went into it, which is no answer however much it reads like one. */
export declare const isAside: (name: string) => boolean;
export declare const holdsPassages: (name: string) => boolean;
/** The path that reads `context_1`, `context_2` and so on as one list. */
export declare const numberedAsOne: (column: string) => string;
export declare const holdsHistory: (name: string) => boolean;
export declare const holdsFailures: (name: string) => boolean;
export declare const meansRefusal: (name: string) => boolean;
/** What a run did, as in `refused` or `actual_abstain`. Taken for the mark, it would make every refusal a right one. */
export declare const isOutcome: (name: string) => boolean;
export declare const meansAnswerable: (name: string) => boolean;
export declare const namesCases: (name: string) => boolean;
/** `retired`, `disabled_tests` and a results file's copy of its `config`, but not a topic such as `pending_orders`. */
export declare const isPutAside: (path: string) => boolean;
