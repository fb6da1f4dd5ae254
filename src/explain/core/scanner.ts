import type { TechniqueId } from '../../data/techniques.ts';
import type { Deduction, Finder } from './finder.ts';
import type { Notes } from './notes.ts';
import { type Atlas, type Site, WHOLE_GRID } from './sites.ts';

interface Watch {
  finder: Finder;
  sites: readonly Site[];
  /** When the finder last found nothing at each site. */
  idleAt: number[];
  isDone?: boolean;
}

/** Asks finders in order for a deduction, passing over the sites that have not changed since they had none. */
export class Scanner {
  private readonly notes: Notes;
  private readonly watches: Watch[] = [];

  constructor(notes: Notes, atlas: Atlas, finders: readonly Finder[]) {
    this.notes = notes;
    for (const finder of finders) {
      const sites = finder.sites(atlas);
      if (sites.length > 0) this.watches.push({ finder, sites, idleAt: sites.map(() => 0), isDone: false });
    }
  }

  /** A deduction of the earliest finder that has one, or only of the given technique. */
  next(only?: TechniqueId): Deduction | undefined {
    const { notes } = this;
    const { changedAt, clock } = notes;
    for (const watch of this.watches) {
      const { finder, sites, idleAt } = watch;
      if (watch.isDone || (only && finder.id !== only)) continue;
      for (let at = 0; at < sites.length; at++) {
        const { house } = sites[at];
        if (idleAt[at] >= (house === WHOLE_GRID ? clock : changedAt[house])) continue;
        const deduction = finder.find(notes, sites[at]);
        if (deduction) return deduction;
        idleAt[at] = clock;
      }
      watch.isDone = finder.isStatic;
    }
    return undefined;
  }
}
