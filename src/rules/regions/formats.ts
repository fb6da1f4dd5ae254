import { relabelled } from '../../data/areas.ts';
import type { Grid, Puzzle } from '../../data/puzzle.ts';
import type { FormatsPart, KitReading, KitRows } from '../../formats/part.ts';
import { mapSection, numberedLabels } from '../../formats/sections.ts';
import { readWalls, writeWalls } from '../../formats/tatham.ts';

const WORDS = 'regions?|jigsaw|irregular';

const areas = ({ regions = [] }: Puzzle): Grid => regions;

/** Cages have the same rows, but there are more of them, or their sums are too large for givens. */
function readKit({ cells, labels }: KitRows): KitReading | undefined {
  const size = cells.length;
  const areCages =
    new Set(labels?.flat()).size > size + 1 || cells.flat().filter((cell) => Number(cell) > size).length > 1;
  return labels && !areCages ? { rule: { regions: labels }, cells } : undefined;
}

const part: FormatsPart = {
  key: 'regions',
  header: ({ regions }) => regions && 'regions',
  // "Regions: 3x3" speaks of the boxes, and gives no size.
  phrases: [[new RegExp(`^(?!regions? [23] ?x ?[23]\\b)(?:${WORDS})\\b`), () => ({})]],
  mentions: `${WORDS}|squiggly`,
  section: mapSection(/^(?:-?\d{1,16}|[a-z]{1,3})$/, {
    name: 'regions',
    example: '1 or A',
    read: (labels) => ({ regions: numberedLabels(labels) }),
    write: (puzzle) => areas(puzzle).map((row) => row.map(String)),
  }),
  areas,
  replacesBoxes: true,
  links: { outlines: { write: areas, read: (regions) => ({ regions }) } },
  solo: {
    letter: 'j',
    fieldCount: 1,
    read: ([walls], size) => ({ regions: readWalls(walls, size) }),
    write: (puzzle) => [writeWalls(areas(puzzle))],
  },
  puzzlekit: {
    read: readKit,
    write(puzzle, cells) {
      const labels = areas(puzzle);
      const arePlain = labels.flat().every((label) => label > 0 && label < 100);
      return { cells, labels: arePlain ? labels : relabelled(labels) };
    },
  },
};

export default part;
