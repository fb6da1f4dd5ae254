import { relabelled } from '../../data/areas.ts';
import { boxShapes } from '../../data/box-shapes.ts';
import type { Grid, Puzzle } from '../../data/puzzle.ts';
import type { FormatsPart, Phrase } from '../../formats/part.ts';
import { boxLabels } from '../../formats/setters/board.ts';

const shape: Phrase[1] = ([, width, height]) => ({ box: [Number(width), Number(height)] });

function boxesIn(labels: Grid): Partial<Puzzle> | undefined {
  const found = String(relabelled(labels));
  const box = boxShapes(labels.length).find(
    (each) => String(relabelled(boxLabels(labels.length, each))) === found,
  );
  return box && { box };
}

const part: FormatsPart = {
  key: 'box',
  header: ({ box }) => box && `boxes ${box.join('x')}`,
  phrases: [
    [/^box(?:es)? (\d+) ?[x ] ?(\d+)/, shape],
    [/^(\d+) ?x ?(\d+) box(?:es)?\b(?! \d+ ?x)/, shape],
  ],
  mentions: 'skyscrapers? sudoku|sudoku skyscrapers?',
  links: { outlines: { write: ({ size, box = [size, 1] }) => boxLabels(size, box), read: boxesIn } },
};

export default part;
