/** One answer: its label, whether the judge found an unsupported claim in it, and the judge's score. */
export interface LabelledVerdict {
    unfaithful: boolean;
    flagged: boolean;
    score: number;
}
/** Positive means unfaithful. */
export interface Confusion {
    true_positive: number;
    false_positive: number;
    true_negative: number;
    false_negative: number;
}
/** A figure is null where it is undefined, as most are when every label is the same. */
export interface Agreement {
    confusion: Confusion;
    balanced_accuracy: number | null;
    balanced_accuracy_interval: [number, number] | null;
    precision: number | null;
    recall: number | null;
    auroc: number | null;
    kappa: number | null;
    /** The limit at which "fail when the score is below it" has the best balanced accuracy; 0 if none beats chance. */
    suggested_min_case_score: number | null;
    /** Measured on the answers that chose the limit, so it flatters a small set. */
    suggested_balanced_accuracy: number | null;
}
/** How well a judge's verdicts agree with the labels. */
export declare function agreement(items: readonly LabelledVerdict[]): Agreement;
