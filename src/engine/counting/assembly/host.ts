/** Tells the host of the work done and the solutions found since the last report. The host may throw. */
export declare function report(nodes: i32, solutions: u64): void;
