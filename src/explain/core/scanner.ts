import type { TechniqueId } from '../../data/techniques.ts';
import type { Notes } from './notes.ts';
import type { Finding, Rule } from './rule.ts';
import { type Layout, type Site, WHOLE_GRID } from './sites.ts';

interface Watch {
  rule: Rule;
  sites: readonly Site[];
  /** When the rule last found nothing at each site. */
  idleAt: number[];
  isDone?: boolean;
}

/** Asks rules in order for a finding, passing over the sites that have not changed since they had none. */
export class Scanner {
  private readonly notes: Notes;
  private readonly watches: Watch[] = [];

  constructor(notes: Notes, layout: Layout, rules: readonly Rule[]) {
    this.notes = notes;
    for (const rule of rules) {
      const sites = rule.sites(layout);
      if (sites.length > 0) this.watches.push({ rule, sites, idleAt: sites.map(() => 0), isDone: false });
    }
  }

  /** A finding of the earliest rule that has one, or only of the given technique. */
  next(only?: TechniqueId): Finding | undefined {
    const { notes } = this;
    const { changedAt, clock } = notes;
    for (const watch of this.watches) {
      const { rule, sites, idleAt } = watch;
      if (watch.isDone || (only && rule.id !== only)) continue;
      for (let at = 0; at < sites.length; at++) {
        const { house } = sites[at];
        if (idleAt[at] >= (house === WHOLE_GRID ? clock : changedAt[house])) continue;
        const finding = rule.find(notes, sites[at]);
        if (finding) return finding;
        idleAt[at] = clock;
      }
      watch.isDone = rule.isStatic;
    }
    return undefined;
  }
}
