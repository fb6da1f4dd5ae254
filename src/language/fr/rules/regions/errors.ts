import type { Cell } from '../../../../data/puzzle.ts';
import type English from '../../../en/rules/regions/errors.ts';
import type { Shape } from '../../../shape.ts';
import { square, wrong } from '../../errors/phrases.ts';
import { cellName, counted } from '../../names.ts';

const region = ({ label, first }: { label: number; first: Cell }): string =>
  `la région ${label}, qui commence en ${cellName(first)},`;

export default {
  'region-label': ({ cell, found }) =>
    wrong(`case ${cellName(cell)} de "regions"`, found, 'un numéro entier'),
  'region-size': (facts) =>
    `${region(facts)} a ${counted(facts.count, 'case')}, mais dans ${square(facts.size)}, chaque région en a ${facts.size}`,
  'region-in-pieces': (facts) =>
    `${region(facts)} n’est pas d’un seul tenant : ${cellName(facts.stray)} en est séparée`,
} satisfies Shape<typeof English>;
