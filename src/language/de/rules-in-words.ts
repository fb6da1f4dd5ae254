// The rules of some puzzles, for those who are about to solve them.
import type { Values } from '../facts/kind.ts';
import { listInWords } from './names.ts';

const inEvery = (houses: readonly string[]): string =>
  listInWords(['jeder Zeile', 'jeder Spalte', ...houses]);

export const IN_FULL = {
  each({ areHeights, symbols, tallest }: Values): string {
    const noun = areHeights ? 'Höhe' : 'Zahl';
    if (symbols === 'all') return 'jedes der über dem Gitter genannten Symbole';
    if (tallest) return `jede ${noun} von 1 bis ${tallest}`;
    return `jede ${noun} (1 bis 4 im 4×4-Gitter usw.${symbols === 'some' ? ' oder die genannten Symbole' : ''})`;
  },
  filling: (houses: readonly string[], each: string): string =>
    `Fülle das Gitter so aus, dass in ${inEvery(houses)} ${each} genau einmal vorkommt.`,
  clues: (tells: string): string =>
    `Das Gitter ist eine Hochhausstadt. Blicke von einer Zahl am Rand in ihre Zeile oder Spalte: Die Zahl gibt an, ${tells}. Ein höheres Haus verdeckt alle niedrigeren dahinter.`,
  further: (title: string, text: string): string => `${title}: ${text}`,
};

/** For a small screen, and one puzzle. */
export const IN_BRIEF = {
  each: ({ symbols, tallest }: Values): string =>
    symbols === 'all' ? 'jedes Symbol' : `jede Zahl von 1 bis ${tallest}`,
  filling: (houses: readonly string[], each: string): string =>
    `In ${houses.length > 0 ? inEvery(houses) : 'jeder Zeile und Spalte'} steht ${each} einmal.`,
  clues: (tells: string): string => `Eine Randzahl gibt an, ${tells}. Höhere Häuser verdecken niedrigere.`,
};
