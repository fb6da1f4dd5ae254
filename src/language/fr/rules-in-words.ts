// The rules of some puzzles, for those who are about to solve them.
import type { Values } from '../facts/kind.ts';
import { listInWords } from './names.ts';

export const IN_FULL = {
  each({ areHeights, symbols, tallest }: Values): string {
    const noun = areHeights ? 'hauteur' : tallest && tallest < 10 ? 'chiffre' : 'nombre';
    if (symbols === 'all') return 'chacun des symboles indiqués au-dessus de la grille';
    if (tallest) return `chaque ${noun} de 1 à ${tallest}`;
    return `chaque ${noun} (de 1 à 4 dans une grille 4×4, et ainsi de suite${symbols === 'some' ? ', ou les symboles indiqués' : ''})`;
  },
  filling(houses: readonly string[], each: string): string {
    const every = listInWords(['ligne', 'colonne', ...houses].map((house) => `chaque ${house}`));
    return `Complétez la grille de sorte que ${every} contienne exactement une fois ${each}.`;
  },
  clues: (tells: string): string =>
    `La grille est une ville vue d’en haut. Quand on regarde une ligne ou une colonne depuis le bord, l’indice placé à cet endroit donne ${tells}. Un immeuble cache tous les immeubles plus bas situés derrière lui.`,
  further: (title: string, text: string): string =>
    `${title} : ${text.charAt(0).toLowerCase()}${text.slice(1)}`,
};

/** For a small screen, and one puzzle. */
export const IN_BRIEF = {
  each: ({ symbols, tallest }: Values): string =>
    symbols === 'all' ? 'chaque symbole' : `chaque nombre de 1 à ${tallest}`,
  filling: (houses: readonly string[], each: string): string =>
    `Placez ${each} une fois ${listInWords(['ligne', 'colonne', ...houses].map((house) => `par ${house}`))}.`,
  clues: (tells: string): string =>
    `Un indice donne, depuis son bord, ${tells} : les grands cachent les petits.`,
};
