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
  speak({ parity }, { row, col }, words) {
    const mark = parity?.[row]?.[col];
    return mark === 1 || mark === 2 ? words.parity.cell(mark === 1) : undefined;
  },
};

export default part;
