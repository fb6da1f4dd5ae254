import { PARK } from '../../../../data/puzzle.ts';
import { symbolOf } from '../../../../data/symbols.ts';
import { cellName } from '../../names.ts';
import type { RuleProse } from '../../rule-prose.ts';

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
} satisfies RuleProse;
