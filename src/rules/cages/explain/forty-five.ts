// The rule of 45. An area has a known total, and so have the cages that roughly cover it. The difference is what its
// uncovered cells (the innies) hold, less what the cages hold outside it (the outies).
import type { TechniqueId } from '../../../data/techniques.ts';
import type { Finder } from '../../../explain/core/finder.ts';
import { type Atlas, type Site, WHOLE_GRID } from '../../../explain/core/sites.ts';
import { type Area, areasOf } from './areas.ts';
import { type Cage, cagesOf } from './cage.ts';
import { narrowingOf } from './narrowing.ts';
import { countOpen, MOST_OPEN_CELLS, restOf, type Sum, supportOf } from './sum.ts';

interface Balance extends Site, Sum {
  area: Area;
  areaTotal: number;
  cages: Cage[];
  innies: number[];
  outies: number[];
  /** The candidates of its cells when it last had nothing to say. */
  idleWith?: number[];
}

/** Nobody adds up more innies and outies than this, even if most are decided. */
const MOST_CELLS = 6;

/** Whether to count a cage that the area cuts: none of them, all, or those that lie mostly inside. */
const CHOICES: ((inside: number, outside: number) => boolean)[] = [
  () => false,
  () => true,
  (inside, outside) => inside > outside,
];

function listBalances(atlas: Atlas, areas: readonly Area[]): Balance[] {
  const { size, parks, candidates } = atlas.board;
  const cages = cagesOf(atlas);
  const cageOfCell = new Int32Array(candidates.length).fill(cages.length);
  for (const [at, { cells }] of cages.entries()) for (const cell of cells) cageOfCell[cell] = at;
  const inside = new Int32Array(cages.length + 1);
  const balances = new Map<string, Balance>();
  for (const area of areas) {
    inside.fill(0);
    for (const cell of area.cells) inside[cageOfCell[cell]]++;
    for (const countsCut of CHOICES) {
      const isCounted = (at: number): boolean => {
        const outside = at < cages.length && inside[at] > 0 ? cages[at].cells.length - inside[at] : -1;
        return outside === 0 || (outside > 0 && countsCut(inside[at], outside));
      };
      let loose = area.cells.length;
      for (let at = 0; at < cages.length; at++)
        if (isCounted(at)) loose += cages[at].cells.length - 2 * inside[at];
      if (loose === 0 || loose > MOST_CELLS) continue;
      const counted = cages.filter((_, at) => isCounted(at));
      const innies = area.cells.filter((cell) => !isCounted(cageOfCell[cell])).sort((a, b) => a - b);
      const outies = counted
        .flatMap(({ cells }) => cells.filter((cell) => !area.cells.includes(cell)))
        .sort((a, b) => a - b);
      const cells = [...innies, ...outies];
      const key = `${cells} ${innies.length % cells.length}`;
      if (counted.length === 0 || balances.has(key)) continue;
      const areaTotal = (area.houses.length * (size - parks) * (size - parks + 1)) / 2;
      const difference = counted.reduce((left, { total }) => left - total, areaTotal);
      const sum =
        innies.length > 0
          ? { added: innies.length, total: difference }
          : { added: cells.length, total: -difference };
      balances.set(key, {
        house: WHOLE_GRID,
        cells,
        isCage: false,
        ...sum,
        area,
        areaTotal,
        cages: counted,
        innies,
        outies,
      });
    }
  }
  return [...balances.values()];
}

const known = new WeakMap<Atlas, Balance[]>();

/** Those of single houses are all that an easy puzzle needs, and far quicker to list. */
function balancesOf(atlas: Atlas, ofOneHouse: boolean): Balance[] {
  const areas = areasOf(atlas.board);
  if (ofOneHouse) return listBalances(atlas, areas.slice(0, atlas.houses.length));
  const balances = known.get(atlas) ?? listBalances(atlas, areas);
  known.set(atlas, balances);
  return balances;
}

function fortyFive(
  id: TechniqueId,
  ofOneHouse: boolean,
  mostOpen: (balance: Balance) => number,
): Finder<Balance> {
  return {
    id,
    sites: (atlas) => balancesOf(atlas, ofOneHouse),
    find(notes, site) {
      const { cells, area, cages, idleWith } = site;
      const open = countOpen(notes, cells);
      if (open === 0 || open > mostOpen(site)) return undefined;
      if (idleWith?.every((mask, at) => mask === notes.masks[cells[at]])) return undefined;
      const rest = restOf(notes, site);
      const support = supportOf(notes.board, notes.masks, rest);
      const deduction = narrowingOf(id, notes, site, rest, support, (see, narrowing) => ({
        reason: {
          kind: 'fortyFive',
          houses: area.houses.map((house) => see.houseOf(house)),
          areaTotal: site.areaTotal,
          sums: cages.map(({ total }) => total),
          innies: see.cellsOf(site.innies),
          outies: see.cellsOf(site.outies),
          ...narrowing,
        },
        cells: [...area.cells, ...site.outies],
        focus: cells,
      }));
      if (!deduction) site.idleWith = notes.along(cells);
      return deduction;
    },
  };
}

function isPlainSum({ cells, added }: Balance): boolean {
  return added === cells.length;
}

export const fortyFives: Finder<Balance>[] = [
  fortyFive('rule-of-45', true, () => 1),
  fortyFive('wide-45', false, (balance) => (balance.area.houses.length === 1 && isPlainSum(balance) ? 2 : 1)),
  fortyFive('innies-and-outies', false, (balance) => (isPlainSum(balance) ? 3 : 2)),
  fortyFive('many-innies', false, () => MOST_OPEN_CELLS),
];
