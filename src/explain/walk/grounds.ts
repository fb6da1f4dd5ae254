// The ways in which a survey may rule out candidates, in tiers by their trouble to a reader.
import type { TechniqueId } from '../../data/techniques.ts';
import { hasAtMostOneBit, listBits } from '../../model/bits.ts';
import type { SightLine } from '../../model/board.ts';
import type { Technique } from '../../model/techniques.ts';
import { techniqueOf } from '../../model/techniques.ts';
import type { Deduction, Finder } from '../core/finder.ts';
import type { Loss, Notes } from '../core/notes.ts';
import type { Atlas, Site } from '../core/sites.ts';
import { analyseLine } from '../line/analysis.ts';
import { findersFor } from '../repertoire.ts';
import { byFillings, byRefutations, refuteLoss } from '../techniques/strip-cases.ts';

/** Something that rules candidates out. */
export interface Ground {
  losses: Loss[];
  /** It reads no notes but those of this site. */
  site: Site;
  /** A deduction of the `wanted` losses from other notes, if there is one that is no harder to follow. */
  derive(notes: Notes, wanted: Loss[]): Deduction | undefined;
  /** Where the deduction states its own premises, there is no need to try without them. */
  fixed?: Deduction;
}

export interface Source {
  sites: readonly Site[];
  find(notes: Notes, site: Site): Ground[];
}

export interface Tier {
  sources: Source[];
  /** The most cases in which a line may be shown to be dead. */
  cases: number;
  /** Its searches are slow, so it ends at its first find. */
  takesFirst?: boolean;
}

/** A survey writes singles in itself, and has its own ways with the cases of a line. */
const NOT_ASKED: readonly TechniqueId[] = [
  'exclusion',
  'box-single',
  'hidden-single',
  'strip-cases',
  'many-strip-cases',
  'try-and-count',
];
/** Classic rules that another technique tells in general. */
const SPECIAL_CASES: readonly TechniqueId[] = [
  'two-front',
  'two-second',
  'three-front',
  'three-second',
  'one-hidden-tallest',
  'one-hidden-front',
];

function covers({ losses }: Deduction, wanted: readonly Loss[]): boolean {
  return wanted.every(({ cell, ranks }) =>
    losses.some((loss) => loss.cell === cell && (ranks & ~loss.ranks) === 0),
  );
}

function finderSource(atlas: Atlas, finder: Finder): Source {
  return {
    sites: finder.sites(atlas),
    find(notes, site) {
      const found = finder.find(notes, site);
      if (!found) return [];
      const derive: Ground['derive'] = (other, wanted) => {
        const again = finder.find(other, site);
        return again && covers(again, wanted) ? again : undefined;
      };
      return [{ losses: found.losses, site, derive, fixed: found.premises && found }];
    },
  };
}

/** What a line's answer is remembered by. */
function remembering(atlas: Atlas, find: (notes: Notes, line: SightLine) => Ground[]): Source {
  const known = new Map<string, Ground[]>();
  return {
    sites: atlas.lines,
    find(notes, site) {
      const key = `${site.house} ${notes.along(site.cells)}`;
      const grounds = known.get(key) ?? (notes.areDecided(site.cells) ? [] : find(notes, site as SightLine));
      known.set(key, grounds);
      return grounds;
    },
  };
}

function unusedIn(notes: Notes, line: SightLine): Loss[] {
  const { support } = analyseLine(notes.board, line, notes.masks);
  return notes.narrow(line.cells, (at) => support[at]) ?? [];
}

/** To check a list of fillings, a reader must go through the arrangements of the line's open cells. */
function fillingsSource(atlas: Atlas, mostFillings: number, mostOpen: number): Source {
  const derive = (notes: Notes, line: SightLine, wanted?: Loss[]): Deduction | undefined => {
    if (line.cells.filter((cell) => !hasAtMostOneBit(notes.masks[cell])).length > mostOpen) return undefined;
    const fillings = analyseLine(notes.board, line, notes.masks).count;
    const losses = fillings > 0 && fillings <= mostFillings ? unusedIn(notes, line) : [];
    if (
      losses.length === 0 ||
      fillings === analyseLine(notes.board, { ...line, front: 0, back: 0 }, notes.masks).count
    )
      return undefined;
    const deduction = byFillings(line, { fillings, losses });
    return covers(deduction, wanted ?? []) ? deduction : undefined;
  };
  return remembering(atlas, (notes, line) => {
    const losses = derive(notes, line)?.losses;
    return losses ? [{ losses, site: line, derive: (other, wanted) => derive(other, line, wanted) }] : [];
  });
}

/** Each cell's candidates that fail in at most `limit` cases, all together if they can. */
function refutationSource(atlas: Atlas, limit: number, single: TechniqueId): Source {
  const groundOf = (notes: Notes, line: SightLine, loss: Loss): Ground[] => {
    const count = refuteLoss(notes, line, loss, limit)?.branches.length;
    if (!count) return [];
    const derive: Ground['derive'] = (other, [wanted]) => {
      const refutation = refuteLoss(other, line, wanted, count) ?? refuteLoss(other, line, loss, count);
      return refutation && byRefutations(line, [refutation], count > 1 ? 'many-strip-cases' : single);
    };
    return [{ losses: [loss], site: line, derive }];
  };
  return remembering(atlas, (notes, line) =>
    unusedIn(notes, line).flatMap(({ cell, ranks }) => {
      const whole = ranks === notes.masks[cell] ? [] : groundOf(notes, line, { cell, ranks });
      if (whole.length > 0 || hasAtMostOneBit(ranks)) return whole;
      return listBits(ranks).flatMap((rank) => groundOf(notes, line, { cell, ranks: 1 << rank }));
    }),
  );
}

function tierOf({ isStatic }: Finder, { level, rule }: Technique, classic: boolean): number {
  if (classic && rule === undefined) return 4;
  if (isStatic) return 0;
  return level === 'easy' || level === 'medium' ? 1 : level === 'hard' ? 2 : 3;
}

/** The first tier needs no notes at all. */
export function tiersFor(atlas: Atlas, classic: boolean): Tier[] {
  const finders = findersFor(
    atlas.board,
    'whole',
    ({ id }) => !NOT_ASKED.includes(id) && (classic || !SPECIAL_CASES.includes(id)),
  );
  // Beside clues, players know no link chains, and follow a plain supposition more easily.
  const known = finders.filter(({ isDear }) => !isDear || atlas.lines.length === 0);
  const named = (tier: number): Source[] =>
    known
      .filter((finder) => tierOf(finder, techniqueOf(finder.id), classic) === tier)
      .map((finder) => finderSource(atlas, finder));
  const counts = findersFor(atlas.board, 'whole', ({ id }) => id === 'try-and-count').length > 0;
  const single = counts && !classic ? 'try-and-count' : 'many-strip-cases';
  return [
    { sources: named(0), cases: 1 },
    { sources: [...named(1), refutationSource(atlas, 1, single), fillingsSource(atlas, 2, 3)], cases: 1 },
    { sources: [...named(2), fillingsSource(atlas, 3, 4), refutationSource(atlas, 2, single)], cases: 2 },
    { sources: [refutationSource(atlas, 4, single), ...named(3)], cases: 4, takesFirst: true },
    { sources: named(4), cases: 4, takesFirst: true },
  ];
}
