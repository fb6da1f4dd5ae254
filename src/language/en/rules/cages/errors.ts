import type { Cell } from '../../../../data/puzzle.ts';
import { cellName, quoted } from '../../names.ts';

export default {
  'not-cages': ({ found }: { found: unknown }) =>
    `cages is ${quoted(found)}, but must be a list of { "cells": […], "sum": 12 }`,
  'cage-without-cells': ({ index }: { index: number }) =>
    `cage ${index + 1} must have "cells", a list of one or more`,
  'cage-sum': ({ index, first, found }: { index: number; first: Cell; found: unknown }) =>
    `cage ${index + 1}, at ${cellName(first)}, has ${found === undefined ? 'no "sum"' : `the sum ${quoted(found)}`}, but needs a whole number, 0 or more`,
  'cages-overlap': ({ cell, index, other }: { cell: Cell; index: number; other: number }) =>
    index === other
      ? `${cellName(cell)} is in cage ${index + 1} twice`
      : `${cellName(cell)} is in two cages, cage ${other + 1} and cage ${index + 1}`,
};
