import { cellsWhere, type RenderPart } from '../../render/ornament.ts';

const part: RenderPart = {
  mark({ size, diagonals }) {
    if (!diagonals) return undefined;
    return {
      shaded: cellsWhere(size, (row, col) => row === col || row + col === size - 1),
      // Shading alone could be taken for another rule's grey.
      figures: [0, size].map((y) => ({
        kind: 'line',
        points: [
          [0, y],
          [size, size - y],
        ],
        stroke: 'grey',
        lineWidth: 0.03,
      })),
    };
  },
  speak({ size, diagonals }, { row, col }, words) {
    const [falling, rising] = [row === col, row + col === size - 1];
    return diagonals && (falling || rising) ? words.diagonals.cell({ falling, rising }) : undefined;
  },
};

export default part;
