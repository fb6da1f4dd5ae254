// The dialog that reads a puzzle from a picture.
import type { Cell, Side } from '../../../data/puzzle.ts';
import { placeName } from '../scanning.ts';

export interface PlaceFacts {
  place: Cell | { side: Side; index: number };
  /** 0 for none. */
  value: number;
  isAnswer: boolean;
  isDoubtful: boolean;
}

const picture = {
  title: 'Read a picture',
  reading: 'Reading the picture, on this device…',
  straightened: 'The straightened picture',
  place: ({ place, value, isAnswer, isDoubtful }: PlaceFacts): string =>
    `${placeName(place)}: ${value || 'empty'}${isAnswer ? ', an answer' : ''}${isDoubtful ? ', doubtful' : ''}`,
  howToMend: 'A key mends the selected place, and the arrow passes it.',
  isAnswer: 'This digit is my answer, not a given',
  moveCorners: 'Wrong grid? Move the corners',
  use: 'Use this puzzle',

  whole: 'The whole picture',
  corners: {
    topLeft: 'Top left corner',
    topRight: 'Top right corner',
    bottomRight: 'Bottom right corner',
    bottomLeft: 'Bottom left corner',
  },
  dragCorners: 'Drag the four rings to the corners of the grid. Leave the clues outside.',
  gridSize: 'Grid size',
  countCells: 'Count the cells',
  read: 'Read this grid',
  back: 'Back',
};

export default picture;
