// The light half of a rule's part in generating: how it is asked for. It is the default export of
// src/rules/NAME/generate/offer.ts, and gives the rule its option, its flag, and its place in the game's chooser and
// on the Print page. Its words are in the rule's prose. A rule whose markings have to be made up also needs a
// maker: see ../maker.ts.
import type { ClueKind, Level } from '../../data/puzzle.ts';
import type { RuleOptions } from '../types.ts';

/** For each level, the smallest board. A level that is left out has none. */
export type Smallest = Partial<Record<Level, number>>;

/** The largest boards on which a puzzle without givens is worth a search: an easy one, and any other. */
export type Largest = Record<'easy' | 'harder', number>;

/** A kind of puzzle that a player can ask for by name. `npm run levels NAME` measures its `levels` and `rare`. */
export interface Kind {
  /** It is stored with a player's settings, so it never changes. */
  name: string;
  /** It has the rule on top of this other kind. */
  base?: string;
  /** It has no clues around the edge. */
  clues?: 'none';
  /** Where the generator finds each level reliably. */
  levels: Smallest;
  /** Where it has found one at all, if that is on a smaller board. Below both, a request fails at once. */
  rare?: Smallest;
}

export interface Offer {
  rule: string;
  /** A line of the command's help. */
  help: string;
  /** Its own key among the options. The command's flag is named after it. */
  option?: keyof RuleOptions;
  /** The value of that flag. Without one the flag is a switch. */
  argument?: { name: string; expected: string; read(text: string): unknown };
  /** For a kind of clue: the value of `clueKind` that asks for it. */
  clueKind?: ClueKind;
  /** It combines with no other rule, and with no choice of clues or givens. */
  standsAlone?: boolean;
  /** The values of `option` to offer on a board of this size, the usual one first. By default just `true`. */
  values?(size: number): unknown[];
  /** The size that a value of `option` belongs to, if it tells. */
  sizeOf?(value: unknown): number | undefined;
  /** Beyond this a request without givens fails at once. A rule whose marks can do the givens' work has no limit. */
  withoutGivens?: Largest;
  kinds: Kind[];
}

/** Without `help`, the command shows the rule's summary. */
export type OfferPart = Omit<Offer, 'rule' | 'help'> & Partial<Pick<Offer, 'help'>>;
