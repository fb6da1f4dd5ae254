// Which techniques can be practised, and on what board each turns up readily.
import type { TechniqueId } from '../../data/techniques.ts';
import { OFFERS, optionsOfKind, PLAIN_KIND } from '../../generate/offers/offers.ts';
import type { GenerateOptions } from '../../generate/types.ts';
import { listTechniques, type Technique } from '../../model/techniques.ts';

/** The first four need no practice. The others are too rare to generate while someone waits, or are only told in walkthroughs. */
const LEFT_OUT: readonly TechniqueId[] = [
  'naked-single',
  'odd-and-even',
  'marking',
  'marking-cases',
  'naked-quad',
  'hidden-quad',
  'jellyfish',
  'either-way',
  'nested-chain',
];

const SIZES: Partial<Record<TechniqueId, number>> = {
  'distance-bound': 6,
  'hidden-pair': 6,
  'naked-triple': 7,
  'hidden-triple': 8,
  swordfish: 7,
  'cage-claiming': 9,
  'wide-45': 9,
  'large-cage': 9,
  'innies-and-outies': 9,
  'many-innies': 9,
};

/** These hold without boxes too, but clues seldom leave them anything to do. */
const ON_SUDOKU: readonly TechniqueId[] = [
  'skyscraper',
  'unique-rectangle',
  'x-chain',
  'als-xz',
  'colouring',
  'bug-plus-one',
];

/** These are seldom the hardest step of a puzzle, but turn up on the way through a harder one. */
const ON_THE_WAY: readonly TechniqueId[] = ['x-chain', 'als-xz', 'empty-rectangle'];

export function listPracticeTechniques(lang?: string): Technique[] {
  return listTechniques({ lang }).filter(({ id }) => !LEFT_OUT.includes(id));
}

/** A rule's own technique is met soonest where no clues do its work. */
export function practiceBoard({ id, suits, level }: Technique): GenerateOptions | undefined {
  const kinds = OFFERS[ON_SUDOKU.includes(id) ? 'boxes' : suits]?.kinds ?? [PLAIN_KIND];
  const { name, clues } = kinds.find((kind) => kind.clues === 'none' || kind.base) ?? kinds[0];
  const isGentle = level === 'easy' || level === 'medium';
  const usual = clues === 'none' ? (level === 'easy' ? 6 : 9) : isGentle ? 5 : 6;
  const board = optionsOfKind(name, SIZES[id] ?? usual) ?? optionsOfKind(name, 6);
  return board && ON_THE_WAY.includes(id) ? { ...board, level: 'extreme' } : board;
}
