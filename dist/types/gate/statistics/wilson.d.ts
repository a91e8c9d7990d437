/** Wilson's 95% score interval for a share of at least one trial. */
export declare function wilsonInterval(successes: number, trials: number): [number, number];
