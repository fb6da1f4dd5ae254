// Looks ahead from the reader's grid, and keeps a log from which any result can be traced back.
//
// It works in waves. Each wave reads the same notes, so nothing rests on more steps than it must, and each takes
// the easiest tier that has anything new.
import { listBits, lowBits } from '../../model/bits.ts';
import type { Budget } from '../../model/budget.ts';
import { type Conflict, missingRank } from '../core/conflict.ts';
import { keptByMarking } from '../core/markings.ts';
import type { Loss } from '../core/notes.ts';
import { type Atlas, WHOLE_GRID } from '../core/sites.ts';
import { analyseLine } from '../line/analysis.ts';
import { branchesAgainst } from '../line/proof.ts';
import type { Argument, DeductionPoint } from './argument.ts';
import type { Ground, Source, Tier } from './grounds.ts';
import type { Pad, Single } from './pad.ts';

export interface Terrain {
  atlas: Atlas;
  tiers: readonly Tier[];
  budget: Budget;
}

type Basis =
  | { kind: 'ground'; ground: Ground; before: Int32Array }
  | { kind: 'single'; single: Single; premises: Loss[] }
  | { kind: 'argument'; argument: Argument }
  | { kind: 'supposition' };

export interface Entry {
  /** Its position in the log. */
  index: number;
  basis: Basis;
  losses: Loss[];
  /** For each set of its losses that has been traced, the point that tells them. */
  points?: Map<string, DeductionPoint>;
}

export class Survey {
  readonly terrain: Terrain;
  readonly pad: Pad;
  readonly log: Entry[];
  /** The length of the log before its supposition; 0 if it has none. */
  readonly start: number;
  readonly isSupposing: boolean;
  /** For each cell and rank, the first entry that rules it out. */
  private readonly providers: (Entry | undefined)[];
  /** When each source last had nothing new at each of its sites. */
  private readonly askedAt = new Map<Source, number[]>();

  constructor(terrain: Terrain, pad: Pad, outer?: Survey) {
    this.terrain = terrain;
    this.pad = pad.copy();
    this.log = outer ? [...outer.log] : [];
    this.providers = outer ? [...outer.providers] : new Array(pad.masks.length * pad.board.rankCount);
    this.start = this.log.length;
    this.isSupposing = outer !== undefined;
  }

  /** A survey of its own, in which a cell has only these ranks. It writes singles in as it goes. */
  supposing({ cell, ranks }: Loss): Survey {
    const inner = new Survey(this.terrain, this.pad, this);
    const [rank, other] = listBits(ranks);
    inner.record(
      { kind: 'supposition' },
      other === undefined ? inner.pad.lossesOfWriting({ cell, rank }) : [{ cell, ranks: ~ranks }],
    );
    // Whatever else had ruled them out, the supposition is reason enough.
    for (const lost of listBits(lowBits(this.pad.board.rankCount) & ~ranks))
      inner.providers[cell * this.pad.board.rankCount + lost] = inner.log[inner.start];
    return inner;
  }

  providerOf(cell: number, rank: number): Entry | undefined {
    return this.providers[cell * this.pad.board.rankCount + rank];
  }

  /** Returns whether it ruled out anything new. */
  record(basis: Basis, losses: Loss[]): boolean {
    const entry = { index: this.log.length, basis, losses };
    const fresh = this.pad.pending(losses);
    this.log.push(entry);
    for (const { cell, ranks } of fresh) {
      for (const rank of listBits(ranks)) this.providers[cell * this.pad.board.rankCount + rank] = entry;
    }
    this.pad.apply(fresh);
    return fresh.length > 0;
  }

  /** One wave, of the easiest tier from `first` to `last` that has anything. Returns that tier, or -1. */
  advance(first: number = 0, last: number = this.terrain.tiers.length - 1): number {
    const { tiers, budget, atlas } = this.terrain;
    budget.checkTime();
    const singles = this.isSupposing ? this.pad.singles() : [];
    // Beside singles, a clue may well be the shorter way; no other pattern is.
    const end = singles.length === 0 ? last : atlas.lines.length > 0 ? Math.min(1, last) : -1;
    let [tier, grounds]: [number, Ground[]] = [first, []];
    for (; tier <= end && grounds.length === 0; tier++) grounds = this.ask(tiers[tier]);
    const before = this.pad.masks.slice();
    const premises = singles.map((single) => this.pad.premisesOf(single));
    for (const [at, single] of singles.entries()) {
      if (this.pad.isWritten[single.cell] || !((this.pad.masks[single.cell] >>> single.rank) & 1)) continue;
      this.record({ kind: 'single', single, premises: premises[at] }, this.pad.lossesOfWriting(single));
    }
    for (const ground of grounds) this.record({ kind: 'ground', ground, before }, ground.losses);
    return grounds.length > 0 ? tier - 1 : singles.length > 0 ? 0 : -1;
  }

  /** What is plainly wrong by now, where a dead line may take so many cases to show. */
  conflicts(cases: number): Conflict[] {
    const { pad } = this;
    const { masks, board } = pad;
    const { houses, lines, markings } = this.terrain.atlas;
    const found: Conflict[] = [];
    for (const [cell, mask] of masks.entries()) if (mask === 0) found.push({ kind: 'empty', cell });
    for (const { house, cells } of houses) {
      const missing = missingRank(
        pad,
        house,
        cells.reduce((all, cell) => all | masks[cell], 0),
      );
      if (missing) found.push(missing);
    }
    for (const line of lines) {
      const isDead = line.cells.every((cell) => masks[cell]) && analyseLine(board, line, masks).count === 0;
      if (isDead && branchesAgainst(pad, line, cases)) found.push({ kind: 'dead-line', line });
    }
    for (const site of found.length === 0 ? markings : [])
      if (!keptByMarking(site, masks)) found.push({ kind: 'broken', site });
    return found;
  }

  private ask({ sources, takesFirst }: Tier): Ground[] {
    const { pad } = this;
    const grounds: Ground[] = [];
    for (const source of sources) {
      const askedAt = this.askedAt.get(source) ?? source.sites.map(() => 0);
      this.askedAt.set(source, askedAt);
      for (const [at, site] of source.sites.entries()) {
        if (askedAt[at] >= (site.house === WHOLE_GRID ? pad.clock : pad.changedAt[site.house])) continue;
        const found = source.find(pad, site);
        if (found.length === 0) askedAt[at] = pad.clock;
        grounds.push(...found);
        if (takesFirst && grounds.length > 0) return grounds;
      }
    }
    return grounds;
  }
}
