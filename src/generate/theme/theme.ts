// What a setter fixes about the clues and givens: which stay, where they stand, and what a clue may show.
import type { Clue } from '../../data/puzzle.ts';
import { type Item, isClue } from '../../model/items.ts';

/** A clue or a given whose value is still open is written with the value 0. */
export type Place = Item;

export function placeKey(place: Place): string {
  return isClue(place) ? `${place.side} ${place.index}` : `${place.row} ${place.col}`;
}

export interface ThemeParts {
  /** The template's clues and givens. */
  kept: readonly Item[];
  /** The other places that must be filled. */
  places: readonly Place[];
  /** Nothing stands anywhere else. */
  isClosed: boolean;
  clueValues?: readonly number[];
}

export class Theme {
  readonly kept: readonly Item[];
  readonly isClosed: boolean;
  readonly clueValues?: readonly number[];
  private readonly required: ReadonlyMap<string, Place>;

  constructor({ kept, places, isClosed, clueValues }: ThemeParts) {
    this.kept = kept;
    this.isClosed = isClosed;
    this.clueValues = clueValues;
    this.required = new Map([...places, ...kept].map((place) => [placeKey(place), place]));
  }

  /** Where a clue must stand that the template does not give. */
  get openClues(): Clue[] {
    return [...this.required.values()].filter(isClue).filter(({ value }) => value === 0);
  }

  requires(place: Place): boolean {
    return this.required.has(placeKey(place));
  }

  /** Whether a puzzle may have this clue or given, with its value. */
  allows(item: Item): boolean {
    const required = this.required.get(placeKey(item));
    if (required?.value) return required.value === item.value;
    if (!required && this.isClosed) return false;
    return !isClue(item) || (this.clueValues?.includes(item.value) ?? true);
  }
}
