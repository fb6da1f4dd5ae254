import { EVEN_CELL, ODD_CELL } from '../../language/en/rules/parity/render.ts';
import type { Figure, RenderPart } from '../../render/ornament.ts';

const REACH = 0.37;

function figureFor(mark: number, x: number, y: number): Figure[] {
  if (mark === 1) return [{ kind: 'circle', at: [x, y], radius: REACH + 0.02, fill: 'grey' }];
  if (mark !== 2) return [];
  const [left, top, right, bottom] = [x - REACH, y - REACH, x + REACH, y + REACH];
  return [
    {
      kind: 'polygon',
      points: [
        [left, top],
        [right, top],
        [right, bottom],
        [left, bottom],
      ],
      fill: 'grey',
    },
  ];
}

const part: RenderPart = {
  mark: ({ parity }) =>
    parity && {
      figures: parity.flatMap((marks, row) =>
        marks.flatMap((mark, col) => figureFor(mark, col + 0.5, row + 0.5)),
      ),
    },
  speak: ({ parity }, { row, col }) => [undefined, ODD_CELL, EVEN_CELL][parity?.[row]?.[col] ?? 0],
};

export default part;
