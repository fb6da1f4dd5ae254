// Where a house can have a value.
import type { House } from '../../../data/house.ts';
import type { Cell } from '../../../data/puzzle.ts';
import { capitalized } from '../names.ts';
import type { Phrases } from './phrases.ts';

/** "In Zeile 3 kann die 5 nur in Z3S1 oder Z3S2 stehen". */
export function confined(house: House, value: number, places: readonly Cell[], say: Phrases): string {
  return `${capitalized(say.in(house))} ${say.can(value)} ${say.the(value)} nur in ${say.cells(places, 'oder')} stehen`;
}

export function whereItGoes(house: House, value: number, say: Phrases): string {
  return `Wo ${say.can(value)} ${say.the(value)} ${say.in(house)} stehen?`;
}

/** The opening of an idea: "Prüfe, wo die 5 in Zeile 3 stehen kann". */
export function seeWhere(house: House, value: number, say: Phrases): string {
  return `Prüfe, wo ${say.the(value)} ${say.in(house)} stehen ${say.can(value)}`;
}
