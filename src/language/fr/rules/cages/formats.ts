import type English from '../../../en/rules/cages/formats.ts';
import type { Shape } from '../../../shape.ts';
import { cannotHold } from '../../errors/writing.ts';
import { cellName } from '../../names.ts';

export default {
  'cage-sums': ({ first, count }) =>
    `la cage en ${cellName(first)} ${count === 0 ? 'n’a pas de somme' : `a ${count} sommes`}, mais il lui en faut une`,
  'cages-not-whole': ({ format }) =>
    cannotHold(format, 'des cages qui laissent une case de côté, ou dont la somme est 0'),
  'cages-not-for-solo': ({ size }) =>
    cannotHold(
      'solo',
      `ces cages : dans Solo, chacune doit être d’un seul tenant et compter de 2 à ${size} cases`,
    ),
  'cages-in-pieces': ({ format }) => cannotHold(format, 'une cage en plusieurs morceaux'),
  'cages-beside-givens': ({ format }) => cannotHold(format, 'des chiffres donnés en plus des cages'),
} satisfies Shape<typeof English>;
