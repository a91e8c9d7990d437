/** Each request is answered without sight of the others, so variety has to be asked for. */
export declare const SUGGESTIONS: {
    readonly answerable: readonly ["how to get something done", "a symptom or an error, and what to do about it", "a few words in lower case, as typed into a search box", "a limit, a default, a cost or a time", "what happens in a particular case", "which option suits a need"];
    readonly unanswerable: readonly ["how it works together with something else that the user has", "what is left behind when it fails or is interrupted", "what happens in an everyday case that the passage passes over", "a cost or a length of time", "whether it works with a platform, a tool or a format that many users have", "a rule or a policy for a particular case"];
};
export declare const ONE_PASSAGE_PROMPT: import("../judge/measures/measure.js").Prompt<{
    facts: {
        sentences: number[];
        fact: string;
    }[];
    situation: string;
    query: string;
}>;
export declare const TWO_PASSAGES_PROMPT: import("../judge/measures/measure.js").Prompt<{
    facts: {
        sentences: number[];
        fact: string;
    }[];
    situation: string;
    query: string;
}>;
export declare const FOLLOW_UP_PROMPT: import("../judge/measures/measure.js").Prompt<{
    situation: string;
    earlier_query: string;
    earlier_answer: string;
    query: string;
    facts: {
        sentences: number[];
        fact: string;
    }[];
}>;
export declare const UNANSWERABLE_PROMPT: import("../judge/measures/measure.js").Prompt<{
    search_words: string;
    situation: string;
    query: string;
}>;
export declare const ANSWERED_PROMPT: import("../judge/measures/measure.js").Prompt<{
    why: string;
    sentences: number[];
}>;
