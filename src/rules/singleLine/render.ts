import { NOT_TO_FILL } from '../../language/en/rules/singleLine/render.ts';
import { cellsWhere, type RenderPart, wallsBetween } from '../../render/ornament.ts';

const isBelow = (row: number): boolean => row > 0;

const part: RenderPart = {
  mark: ({ size, singleLine }) =>
    singleLine ? { shaded: cellsWhere(size, isBelow), walls: wallsBetween(size, isBelow) } : undefined,
  speak: ({ singleLine }, { row }) => (singleLine && isBelow(row) ? NOT_TO_FILL : undefined),
};

export default part;
