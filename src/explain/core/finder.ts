// What a technique is. Finding works on bit masks alone; facts for the words are gathered only if `tell` is called.
import type { Clue } from '../../data/puzzle.ts';
import type { TechniqueId } from '../../data/techniques.ts';
import type { Reason } from '../../language/shapes.ts';
import type { Illustration, Step } from '../../model/step.ts';
import type { Scene } from '../telling/scene.ts';
import { ALL_RANKS, type Loss, type Notes } from './notes.ts';
import type { Atlas, Site } from './sites.ts';

/** The facts of a deduction, and what to show with them. */
export interface Telling extends Illustration, Pick<Step, 'assume' | 'chain' | 'contradiction'> {
  /** Its `kind` names a function of a language's reasons, and the rest is what that function takes. */
  reason: Reason;
  /** These three default to what the deduction's site suggests. `cells` must hold every house that it reads. */
  cells?: readonly number[];
  clues?: Clue[];
  code?: string;
  /** By default, the cells that lose candidates. */
  focus?: readonly number[];
  /** Its brief words do not say which candidates of its line are gone, so a walkthrough recalls those first. */
  isTerse?: boolean;
}

export interface Deduction {
  technique: TechniqueId;
  site: Site;
  losses: Loss[];
  /** It decides each cell of `losses`, rather than ruling candidates out. */
  places?: boolean;
  /** Its own words only sum up the fillings of its line, which is no proof. */
  isSummary?: boolean;
  /** For a chain, whose length has no set limit: its strong links, or its cells. */
  length?: number;
  /** The candidates that must be gone for it to hold. By default, all that are gone from its site. */
  premises?: () => Loss[];
  /**
   * The scene's notes hold at least the premises. `losses` may be only some of the deduction's: a walkthrough
   * tells no more than it needs.
   */
  tell: (see: Scene, losses: Loss[]) => Telling;
}

export function premisesOf({ premises, site }: Deduction): Loss[] {
  return premises?.() ?? site.cells.map((cell) => ({ cell, ranks: ALL_RANKS }));
}

export interface Finder<Where extends Site = Site> {
  id: TechniqueId;
  /** It follows from the puzzle alone, so a site where it has found nothing is done with for good. */
  isStatic?: boolean;
  /** Its search is slow, or may find less among fewer candidates, so `deduce` leaves it out. */
  isDear?: boolean;
  sites(atlas: Atlas): readonly Where[];
  /** It is asked again only after its site has lost a candidate, or after it has found something. */
  find(notes: Notes, site: Where): Deduction | undefined;
}
