import { inRegion } from '../../language/en/rules/regions/render.ts';
import { type RenderPart, wallsBetween } from '../../render/ornament.ts';

const part: RenderPart = {
  mark: ({ size, regions }) => regions && { walls: wallsBetween(size, (row, col) => regions[row]?.[col]) },
  speak({ regions }, { row, col }) {
    const index = [...new Set(regions?.flat())].indexOf(regions?.[row]?.[col] as number);
    return index < 0 ? undefined : inRegion(index);
  },
};

export default part;
