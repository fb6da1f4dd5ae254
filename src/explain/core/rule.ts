// What a technique is. Finding works on bit masks alone; words are made only if `tell` is called.
import type { Clue } from '../../data/puzzle.ts';
import type { TechniqueId } from '../../data/techniques.ts';
import type { Step } from '../../model/step.ts';
import type { Narrator } from '../telling/narrator.ts';
import { ALL_RANKS, type Loss, type Notes } from './notes.ts';
import type { Layout, Site } from './sites.ts';

export interface Telling extends Pick<Step, 'idea' | 'text' | 'assume' | 'chain' | 'contradiction'> {
  /** These four default to what the finding's site suggests. */
  where?: string;
  cells?: readonly number[];
  clues?: Clue[];
  code?: string;
  focus?: readonly number[];
  /** The text already names the cells that are left with one candidate. */
  namesLeftovers?: boolean;
}

export interface Finding {
  technique: TechniqueId;
  site: Site;
  losses: Loss[];
  /** It decides each cell of `losses`, rather than ruling candidates out. */
  places?: boolean;
  /** Its own words only sum up the fillings of its line, which is no proof. */
  isSummary?: boolean;
  /** The candidates that must be gone for it to hold. By default, all that are gone from its site. */
  premises?: () => Loss[];
  /** The narrator's notes are those just before the step. */
  tell: (say: Narrator) => Telling;
}

export function premisesOf({ premises, site }: Finding): Loss[] {
  return premises?.() ?? site.cells.map((cell) => ({ cell, ranks: ALL_RANKS }));
}

export interface Rule<Where extends Site = Site> {
  id: TechniqueId;
  /** It follows from the puzzle alone, so a site where it has found nothing is done with for good. */
  isStatic?: boolean;
  sites(layout: Layout): readonly Where[];
  /** It is asked again only after its site has lost a candidate, or after it has found something. */
  find(notes: Notes, site: Where): Finding | undefined;
}
