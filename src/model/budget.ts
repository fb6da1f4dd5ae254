import { BudgetError } from '../data/errors.ts';
import { budgetErrorsOf, errorsOf } from '../language/catalogue.ts';
import { BUDGET_ERRORS, SEARCH_ERRORS } from '../language/en/errors/search.ts';
import { isWithinOneEdit } from './spelling.ts';

export const searchError = errorsOf(SEARCH_ERRORS);
export const budgetError = budgetErrorsOf(BUDGET_ERRORS);

export interface SearchOptions {
  /** Give up after this many milliseconds. */
  timeoutMs?: number;
  /** Give up after this many guesses. */
  maxNodes?: number;
  /** One allowance shared by several calls, in place of the two limits above. It also tells the work done. */
  budget?: Budget;
}

/** Reading the clock costs about as much as a cheap node, so it is read once in this many. */
const NODES_PER_CLOCK_READING = 32;

function readLimit(name: string, value: number | undefined): number {
  if (value === undefined) return Number.POSITIVE_INFINITY;
  if (typeof value !== 'number' || !(value >= 0)) {
    throw searchError('limit-range', { option: name, found: value });
  }
  return value;
}

/** A misspelt limit would be no limit, and the search might never end. */
function refuseMistakenLimits(limits: object): void {
  for (const key in limits) {
    if (key === 'timeoutMs' || key === 'maxNodes') continue;
    const name = key.toLowerCase();
    const meant = /^time_?(?:out|limit)/.test(name)
      ? 'timeoutMs'
      : isWithinOneEdit(name, 'maxnodes') && 'maxNodes';
    if (meant) throw searchError('mistaken-option', { option: key, meant });
  }
}

/** The time and the guesses that a search may still use. Running out throws `BudgetError`. */
export class Budget {
  /** Guesses made so far. */
  nodes = 0;
  readonly maxNodes: number;
  readonly deadline: number;
  private nextClockReading = 0;

  constructor(limits: Pick<SearchOptions, 'timeoutMs' | 'maxNodes'> = {}) {
    refuseMistakenLimits(limits);
    const timeoutMs = readLimit('timeoutMs', limits?.timeoutMs);
    this.maxNodes = readLimit('maxNodes', limits?.maxNodes);
    this.deadline = Number.isFinite(timeoutMs) ? Date.now() + timeoutMs : timeoutMs;
  }

  static from(options: SearchOptions | undefined): Budget {
    return options?.budget ?? new Budget(options ?? {});
  }

  spend(nodes: number = 1): void {
    this.nodes += nodes;
    if (this.nodes > this.maxNodes) throw budgetError('out-of-nodes', { maxNodes: this.maxNodes });
    if (this.nodes >= this.nextClockReading) {
      this.nextClockReading = this.nodes + NODES_PER_CLOCK_READING;
      this.checkTime();
    }
  }

  /** For long work that makes no guesses. */
  checkTime(): void {
    if (Number.isFinite(this.deadline) && Date.now() >= this.deadline) {
      throw budgetError('out-of-time');
    }
  }
}

/** Runs `work`, and gives `fallback()` instead if its budget runs out. */
export function withinBudget<T>(work: () => T, fallback: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof BudgetError) return fallback();
    throw error;
  }
}
