// The path that grading follows: always the easiest move, and the level that each move calls for.

import type { Level } from '../../data/puzzle.ts';
import type { TechniqueId } from '../../data/techniques.ts';
import { techniqueOf } from '../../model/techniques.ts';
import { type ChainContext, shortProofs } from '../chains/search.ts';
import type { Finder } from '../core/finder.ts';
import type { Loss, Notes } from '../core/notes.ts';
import { Scanner } from '../core/scanner.ts';

export interface GradedMove {
  technique: TechniqueId;
  losses: Loss[];
  level: Level;
  /** For a chain of any kind: its strong links, its cells, or the cost of reading its proof. Else 0. */
  length: number;
}

/** An expert puzzle needs at most this many chains. */
const EXPERT_CHAINS = 4;
/** None of them has more strong links than this, or is a longer or costlier proof by contradiction. */
const SHORT_CHAIN = { links: 4, steps: 4, cost: 7 } as const;

export class GradedPath {
  chains = 0;
  private readonly notes: Notes;
  private readonly context: ChainContext;
  private readonly scanner: Scanner;

  constructor(notes: Notes, context: ChainContext, finders: readonly Finder[]) {
    this.notes = notes;
    this.context = context;
    this.scanner = new Scanner(notes, context.atlas, finders);
    if (context.solution) notes.learnOfOneSolution();
  }

  /** The easiest move that needs no assumption. */
  direct(): GradedMove | undefined {
    this.context.budget.checkTime();
    const deduction = this.scanner.next();
    if (!deduction) return undefined;
    const { technique, losses, length = 0 } = deduction;
    const level = length > 0 ? this.countChain(length <= SHORT_CHAIN.links) : techniqueOf(technique).level;
    return { technique, losses, level, length };
  }

  /** The easiest proof by contradiction that holds no other. One that breaks only far away is beyond an expert. */
  supposed(range: 'near' | 'far'): GradedMove | undefined {
    const proof = shortProofs(this.notes, this.context, range).at(0);
    return (
      proof && {
        technique: 'chain',
        losses: [{ cell: proof.cell, ranks: 1 << proof.rank }],
        level: this.countChain(
          range === 'near' && proof.length <= SHORT_CHAIN.steps && proof.cost <= SHORT_CHAIN.cost,
        ),
        length: proof.cost,
      }
    );
  }

  get hasExpertChainsLeft(): boolean {
    return this.chains < EXPERT_CHAINS;
  }

  private countChain(isShort: boolean): Level {
    const level = isShort && this.hasExpertChainsLeft ? 'expert' : 'extreme';
    this.chains++;
    return level;
  }
}
