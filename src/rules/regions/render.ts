import { type RenderPart, wallsBetween } from '../../render/ornament.ts';

const part: RenderPart = {
  mark: ({ size, regions }) => regions && { walls: wallsBetween(size, (row, col) => regions[row]?.[col]) },
  speak({ regions }, { row, col }, words) {
    const index = [...new Set(regions?.flat())].indexOf(regions?.[row]?.[col] as number);
    return index < 0 ? undefined : words.regions.cell(index);
  },
};

export default part;
