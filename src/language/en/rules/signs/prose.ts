import { type Cell, PARK } from '../../../../data/puzzle.ts';
import { symbolOf } from '../../../../data/symbols.ts';
import type { RuleProse } from '../../../rule-prose.ts';
import { cellName } from '../../names.ts';

const SUMMARY = 'A sign between two cells points at the lower number.';

export default {
  name: 'signs',
  summary: SUMMARY,
  inFull: (puzzles) => (puzzles.some(({ parks }) => parks) ? `${SUMMARY} A park counts 0.` : SUMMARY),
  genre: (genre) => (genre === 'Latin square' ? 'Futoshiki' : undefined),
  marking: {
    name: ({ cells }) => `the sign ${cells.map(cellName).join(' < ')}`,
    broken({ cells }, values, puzzle) {
      const held = values.map((value) => (value === PARK ? 'a park' : symbolOf(puzzle, value)));
      return `${cells.map(cellName).join(' must be lower than ')}, but they hold ${held.join(' and ')}.`;
    },
  },
  kinds: {
    futoshiki: {
      title: 'Futoshiki',
      summary: 'No clues around the edge: each sign points at the lower number.',
    },
  },
  cell: (lower: readonly Cell[], higher: readonly Cell[]): string =>
    [
      ...higher.map((cell) => `lower than ${cellName(cell)}`),
      ...lower.map((cell) => `higher than ${cellName(cell)}`),
    ].join(', '),
} satisfies RuleProse;
