import type { Cell } from '../../../../data/puzzle.ts';
import { mustBe } from '../../errors/phrases.ts';
import { cellName, square } from '../../names.ts';

interface Region {
  label: number;
  first: Cell;
}

const region = ({ label, first }: Region): string => `${cellName(first)}から始まるエリア${label}`;

export default {
  'region-label': ({ cell, found }: { cell: Cell; found: unknown }) =>
    mustBe(`regionsの${cellName(cell)}`, found, '整数'),
  'region-size': (facts: Region & { count: number; size: number }) =>
    `${region(facts)}は${facts.count}マスですが、${square(facts.size)}のエリアには${facts.size}マス必要です`,
  'region-in-pieces': (facts: Region & { stray: Cell }) =>
    `${region(facts)}がひとつながりではありません。${cellName(facts.stray)}が離れています`,
};
