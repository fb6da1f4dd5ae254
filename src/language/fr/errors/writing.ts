// Why a format cannot hold a puzzle, or its own program will not open it.
import type { WRITING as ENGLISH, Feature } from '../../en/errors/writing.ts';
import type { Shape } from '../../shape.ts';
import { listInWords } from '../names.ts';
import { proseOf } from '../rule-names.ts';
import { boxShape, square } from './phrases.ts';

const FEATURES: Record<string, string | undefined> = {
  clues: 'les indices',
  givens: 'les chiffres donnés',
  symbols: 'les symboles',
  box: 'les blocs',
};

function featureName(feature: Feature): string {
  if ('clueKind' in feature) return `les indices de type "${feature.clueKind}"`;
  return FEATURES[feature.key] ?? `la règle « ${proseOf(feature.key)?.name ?? feature.key} »`;
}

export function cannotHold(format: string, what: string): string {
  return `le format ${format} ne peut pas représenter ${what} ; ${format === 'text' ? 'le format json accepte' : 'les formats json et text acceptent'} tout`;
}

export const WRITING: Shape<typeof ENGLISH> = {
  'cannot-hold': ({ format, lost }) =>
    cannotHold(format, `${listInWords(lost.map(featureName))} de cette grille`),
  'cannot-hold-given-parks': ({ format }) => cannotHold(format, 'les parcs donnés de cette grille'),
  'cannot-hold-symbols': ({ format }) =>
    cannotHold(format, 'les symboles de cette grille, qui se confondent entre eux ou avec le cadre'),
  'needs-boxes': ({ format }) => cannotHold(format, 'une grille sans blocs'),
  'cannot-hold-boxes': ({ format, box }) => cannotHold(format, `des blocs ${boxShape(box)}`),
  'cannot-hold-size': ({ format, sizes }) =>
    cannotHold(
      format,
      `un sudoku d’une autre taille que ${listInWords(
        sizes.map((size) => `${size}×${size}`),
        'or',
      )}`,
    ),
  'size-not-played': ({ game, size, smallest, largest }) =>
    `${game} n’accepte ce type de grille que dans les tailles ${smallest} à ${largest} : il n’ouvrira pas ${square(size)}`,
};
