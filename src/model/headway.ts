// Lets a front end see how long work is getting on. The work is synchronous, so no timer could.
import { Budget } from './budget.ts';

export type Headway =
  /** Explaining or grading: each cell's candidates so far. */
  | { masks: ArrayLike<number> }
  | { solutions: bigint }
  /** Generating: the drafts that came to nothing, and how many may be tried. */
  | { drafts: number; attempts: number };

/** Calls its watcher whenever the work looks at the clock. */
export class WatchedBudget extends Budget {
  headway: (() => Headway) | undefined;
  private readonly watcher: (budget: WatchedBudget) => void;

  constructor(limits: { timeoutMs?: number }, watcher: (budget: WatchedBudget) => void) {
    super(limits);
    this.watcher = watcher;
  }

  override checkTime(): void {
    this.watcher(this);
    super.checkTime();
  }
}

/** Work that is part of other work leaves the telling to that. */
export function tellHeadway(budget: Budget, headway: () => Headway): void {
  if (budget instanceof WatchedBudget) budget.headway ??= headway;
}
