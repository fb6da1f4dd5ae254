import type { Cell } from '../../../../data/puzzle.ts';
import type English from '../../../en/rules/regions/errors.ts';
import type { Shape } from '../../../shape.ts';
import { cells, grid, mustBe } from '../../errors/phrases.ts';
import { cellName } from '../../names.ts';

const region = ({ label, first }: { label: number; first: Cell }): string =>
  `Gebiet ${label}, das bei ${cellName(first)} beginnt,`;

export default {
  'region-label': ({ cell, found }) => mustBe(`${cellName(cell)} in „regions“`, found, 'eine ganze Zahl'),
  'region-size': (facts) =>
    `${region(facts)} hat ${cells(facts.count)}, doch im ${grid(facts.size)} braucht jedes Gebiet ${facts.size}`,
  'region-in-pieces': (facts) =>
    `${region(facts)} hängt nicht zusammen: ${cellName(facts.stray)} ist davon abgetrennt`,
} satisfies Shape<typeof English>;
