import type { Cell } from '../../../../data/puzzle.ts';
import { cellName, counted, quoted } from '../../names.ts';

interface Region {
  label: number;
  first: Cell;
}

const region = ({ label, first }: Region): string => `region ${label}, which starts at ${cellName(first)},`;

export default {
  'region-label': ({ cell, found }: { cell: Cell; found: unknown }) =>
    `${cellName(cell)} of regions is ${quoted(found)}, but a label is a whole number`,
  'region-size': (facts: Region & { count: number; size: number }) =>
    `${region(facts)} has ${counted(facts.count, 'cell')}, but on a ${facts.size}×${facts.size} each region needs ${facts.size}`,
  'region-in-pieces': (facts: Region & { stray: Cell }) =>
    `${region(facts)} is not connected: ${cellName(facts.stray)} is cut off from it`,
};
