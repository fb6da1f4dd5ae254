import { cellsWhere, type RenderPart, wallsBetween } from '../../render/ornament.ts';

const isBelow = (row: number): boolean => row > 0;

const part: RenderPart = {
  mark: ({ size, singleLine }) =>
    singleLine ? { shaded: cellsWhere(size, isBelow), walls: wallsBetween(size, isBelow) } : undefined,
  speak: ({ singleLine }, { row }, words) =>
    singleLine && isBelow(row) ? words.singleLine.cell() : undefined,
};

export default part;
