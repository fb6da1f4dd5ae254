import { counted } from '../../names.ts';

export default {
  help: 'Drag from an empty cell to paint a new region, or out of a region to enlarge it. Or type each cell’s region number.',
  wrongSize: (region: number, cells: number, needed: number): string =>
    `Region ${region} has ${counted(cells, 'cell')}, but needs ${needed}.`,
  unpainted: (cells: number): string => `${counted(cells, 'cell is', 'cells are')} in no region yet.`,
};
