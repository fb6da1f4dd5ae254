// Makes a puzzle need a technique that thinning alone would rarely call for.
//
// A technique "bites" on a draft when it leads to a cell that all easier ones leave open. That is commoner on
// drafts that are too thin to solve. So find one of those, then put items back, keeping the bite, until the
// technique finishes it. The easier ones cannot finish it, nor any thinner draft.

import type { Puzzle } from '../data/puzzle.ts';
import type { TechniqueId } from '../data/techniques.ts';
import { Trial } from '../explain/chains/trial.ts';
import { deduce } from '../explain/closure.ts';
import { atlasOf } from '../explain/core/sites.ts';
import { patternFinders } from '../explain/patterns/finders.ts';
import { findersFor } from '../explain/repertoire.ts';
import { hasAtMostOneBit } from '../model/bits.ts';
import type { Board } from '../model/board.ts';
import type { Random } from '../model/random.ts';
import { listTechniques } from '../model/techniques.ts';
import type { Judge } from './judge.ts';
import type { Plan } from './plan.ts';
import { type Cut, strideFor, type Thinned, thin, withCuts } from './thin.ts';

/** Thinner drafts tried for a bite, for each cut that is left. */
const PROBES_PER_CUT = 4;

/** Neighbours in the catalogue, of which a puzzle must need at least one. */
export function neededTechniques({ techniques, level, clues, makers }: Plan): TechniqueId[] {
  // Planting has to undo cuts, which a loosening cannot be.
  if (makers.some(({ loosenings }) => loosenings)) return [];
  const technique = techniques.at(-1);
  if (technique) {
    // Planting tries many drafts with several solutions, where the searched patterns are too slow or do not hold.
    const isSearched =
      technique.id.endsWith('chain') || patternFinders().some(({ id }) => id === technique.id);
    const isPattern = technique.level !== 'easy' && !isSearched;
    return isPattern && (level ?? technique.level) === technique.level ? [technique.id] : [];
  }
  // Without clues the only hard techniques are triples and quads, which few thinned puzzles need.
  const rare = clues === 'none' && level === 'hard' ? listTechniques() : [];
  return rare.filter((other) => other.level === 'hard').map(({ id }) => id);
}

function closure(board: Board, ids: ReadonlySet<TechniqueId>, masks: ArrayLike<number>): Trial {
  const finders = findersFor(board, 'whole', ({ id }) => ids.has(id));
  const trial = new Trial(atlasOf(board), masks, 'never', finders);
  trial.noticeEverything();
  trial.follow();
  return trial;
}

export class Planter {
  private readonly judge: Judge;
  private readonly random: Random;
  private readonly needed: ReadonlySet<TechniqueId>;
  private readonly easier: ReadonlySet<TechniqueId>;
  private readonly allowed: ReadonlySet<TechniqueId>;

  constructor(needed: readonly TechniqueId[], judge: Judge, random: Random) {
    const ids = listTechniques().map(({ id }) => id);
    this.judge = judge;
    this.random = random;
    this.needed = new Set(needed);
    this.easier = new Set(ids.slice(0, ids.indexOf(needed[0])));
    this.allowed = new Set([...this.easier, ...needed]);
  }

  /** A draft that the needed techniques finish with nothing harder. If planting fails, easier ones do too. */
  thin(full: Thinned): Thinned {
    const allows = (draft: Puzzle): boolean => this.solves(draft);
    const thinned = thin(full, { allows }, strideFor(full));
    if (!allows(thinned.puzzle) || this.bites(thinned.puzzle)) return thinned;
    for (let probes = PROBES_PER_CUT * thinned.cuts.length; probes > 0; probes--) {
      const order = this.random.shuffled(thinned.cuts);
      const removed = order.splice(0, 1 + this.random.below(3));
      const probe = { puzzle: withCuts(thinned.puzzle, removed).puzzle, cuts: order };
      const grown = this.bites(probe.puzzle) && this.grow(probe, full.cuts);
      if (grown) return thin(grown, { allows });
    }
    return thinned;
  }

  private grow(start: Thinned, all: readonly Cut[]): Thinned | undefined {
    let draft = start;
    for (const cut of this.random.shuffled(all.filter((other) => !start.cuts.includes(other)))) {
      const puzzle = cut.undo?.(draft.puzzle);
      if (!puzzle || !this.bites(puzzle)) continue;
      draft = { puzzle, cuts: [cut, ...draft.cuts] };
      if (this.solves(puzzle)) return draft;
    }
    return undefined;
  }

  private solves(draft: Puzzle): boolean {
    return this.follow(draft, this.allowed).isFilled();
  }

  private bites(draft: Puzzle): boolean {
    const { board, masks } = this.follow(draft, this.easier);
    const changed = closure(board, this.needed, masks).masks;
    if (changed.every((mask, cell) => mask === masks[cell])) return false;
    const after = closure(board, this.allowed, changed).masks;
    return after.some((mask, cell) => mask !== masks[cell] && hasAtMostOneBit(mask));
  }

  private follow(draft: Puzzle, ids: ReadonlySet<TechniqueId>): Trial {
    const board = this.judge.boardOf(draft);
    // `deduce` has a much quicker way through whole levels.
    const start = this.easier.has('hidden-quad') ? deduce(board, 'hard').candidates : board.candidates;
    return closure(board, ids, start);
  }
}
