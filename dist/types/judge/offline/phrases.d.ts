/** Says that the answer is not known, or not in the passages. */
export declare const DECLINES: RegExp;
/** Matches a whole clause that greets, thanks, apologises or offers more help. */
export declare const COURTESY: RegExp;
/** Sends the reader elsewhere. */
export declare const REFERRAL: RegExp;
