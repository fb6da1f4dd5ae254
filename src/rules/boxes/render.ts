import { cellsWhere, type RenderPart, wallsBetween } from '../../render/ornament.ts';

function boxAt([width, height]: readonly number[], row: number, col: number): number {
  return Math.floor(row / height) * height + Math.floor(col / width);
}

const part: RenderPart = {
  mark: ({ size, box }) =>
    box && {
      walls: wallsBetween(size, (row, col) => boxAt(box, row, col)),
      banded: cellsWhere(size, (row, col) => (Math.floor(row / box[1]) + Math.floor(col / box[0])) % 2),
    },
  speak: ({ box }, { row, col }, words) => box && words.boxes.cell(boxAt(box, row, col)),
};

export default part;
