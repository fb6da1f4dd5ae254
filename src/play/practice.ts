// Which techniques can be practised, and on what board each turns up readily.
import type { TechniqueId } from '../data/techniques.ts';
import { listTechniques, type Technique } from '../model/techniques.ts';
import { type VariantOptions, variantOptions } from './wishes.ts';

/** One needs no practice. Puzzles that need the others are too rare to generate while someone waits. */
const LEFT_OUT: readonly TechniqueId[] = [
  'naked-single',
  'naked-quad',
  'hidden-quad',
  'jellyfish',
  'bug-plus-one',
  'colouring',
  'nested-chain',
];

const SIZES: Partial<Record<TechniqueId, number>> = {
  'distance-bound': 6,
  'hidden-pair': 6,
  'naked-triple': 7,
  'hidden-triple': 8,
  swordfish: 7,
};

/** These hold without boxes too, but clues seldom leave them anything to do. */
const ON_SUDOKU: readonly TechniqueId[] = ['skyscraper', 'unique-rectangle', 'x-chain'];

export function listPracticeTechniques(): Technique[] {
  return listTechniques().filter(({ id }) => !LEFT_OUT.includes(id));
}

export function practiceBoard({ id, suits, level }: Technique): VariantOptions {
  if (suits === 'boxes' || ON_SUDOKU.includes(id)) return variantOptions('sudoku', level === 'easy' ? 6 : 9);
  const size = SIZES[id] ?? (level === 'easy' || level === 'medium' ? 5 : 6);
  return variantOptions(suits === 'sums' || suits === 'diagonals' ? suits : 'plain', size);
}
