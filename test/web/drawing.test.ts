import { describe, expect, it } from 'vitest';
import { contentsOf, draftOf } from '../../src/web/solver/state/contents.ts';
import { withRule } from '../../src/web/solver/state/rules.ts';
import { benchOn } from '../support/bench.ts';

/** "11 12" is r1c1 and r1c2. */
const cells = (names) => names.split(' ').map(([row, col]) => ({ row: row - 1, col: col - 1 }));
const grid = (rows) => rows.split(' ').map((row) => [...row].map(Number));

function drawing(rule, size = 4) {
  const bench = benchOn({ size });
  bench.choose(withRule(bench.draft.value, rule, true));
  const drag = (names, keys = '') => {
    const [first, ...others] = cells(names);
    bench.select(first);
    for (const cell of others) bench.dragTo(cell);
    for (const key of keys) bench.type(key);
    return bench.contents.value;
  };
  return { bench, drag };
}

describe('regions', () => {
  it('say what is still wrong, and join the puzzle only when nothing is', () => {
    const { drag } = drawing('regions');
    expect(drag('11 13').faults).toEqual([
      '13 cells are in no region yet.',
      'Region 1 has 3 cells, but needs 4.',
    ]);
    drag('11 21');
    drag('14 24 22');
    drag('31 41 43');
    expect(drag('32 34').puzzle).toEqual({ size: 4 });
    expect(drag('44', '4')).toMatchObject({ faults: [], puzzle: { regions: grid('1112 1222 3444 3334') } });
    drag('11', '4');
    expect(drag('44', '1').faults).toEqual([expect.stringMatching(/not connected/)]);
  });

  it('are read whatever their labels', () => {
    const regions = [
      [0, -5],
      [0, -5],
    ];
    expect(contentsOf(draftOf({ size: 2, regions })).puzzle.regions).toEqual(grid('12 12'));
  });
});

describe('cages', () => {
  it('wait for their sum, and take cells from each other', () => {
    const { drag } = drawing('cages');
    expect(drag('12 11 21').faults).toEqual(['The cage at r1c1 has no sum yet.']);
    drag('12', '10');
    expect(drag('31 21', '3').puzzle.cages).toEqual([
      { cells: cells('11 12'), sum: 10 },
      { cells: cells('21 31'), sum: 3 },
    ]);
  });

  it('lose their sum to Erase, and then go; a drag is one step for Undo', () => {
    const { bench, drag } = drawing('cages');
    drag('11 13', '7');
    expect(drag('12', ' ').drawn.cages).toEqual([{ cells: cells('11 12 13'), sum: Number.NaN }]);
    expect(drag('12', ' ').drawn.cages).toEqual([]);
    for (let step = 0; step < 4; step++) bench.journal.undo();
    expect([bench.contents.value.drawn.cages, bench.journal.history.value.past.length]).toEqual([[], 1]);
  });

  it('outlast a smaller board and being switched off, unless another takes their place', () => {
    const { bench, drag } = drawing('cages');
    drag('13 14', '5');
    drag('23 24', '6');
    bench.choose({ ...bench.draft.value, size: 3 });
    expect(drag('22 23', '4')).toMatchObject({ setAside: 1, puzzle: { cages: [{ sum: 4 }] } });
    bench.choose(withRule({ ...bench.draft.value, size: 4 }, 'cages', false));
    expect(bench.contents.value.puzzle).toEqual({ size: 4 });
    bench.choose(withRule(bench.draft.value, 'cages', true));
    expect(bench.contents.value.puzzle.cages.map(({ sum }) => sum)).toEqual([5, 4]);
  });
});

it('odd and even marks are tapped, dragged and typed, and Clear takes only them', () => {
  const { bench, drag } = drawing('parity', 3);
  bench.tap();
  bench.tap();
  drag('11 13');
  expect(drag('33', '1').puzzle.parity).toEqual(grid('222 000 001'));
  bench.select({ row: -1, col: 0 });
  bench.type('2');
  bench.clear();
  expect(bench.contents.value.puzzle).toEqual({ size: 3, top: [2, 0, 0] });
});

it('signs come from taps near an edge, and from each edge that a drag crosses', () => {
  const { bench, drag } = drawing('signs');
  drag('11 13');
  bench.tap(cells('23')[0]);
  bench.tap();
  expect(bench.contents.value.puzzle.signs).toEqual(['12 11', '13 12', '23 13'].map(cells));
  expect(drag('12', ' ').puzzle.signs).toEqual([cells('23 13')]);
  bench.choose({ ...bench.draft.value, size: 2 });
  drag('12 22');
  bench.choose({ ...bench.draft.value, size: 3 });
  drag('12 13');
  bench.choose({ ...bench.draft.value, size: 2 });
  expect(drag('12 11').setAside).toBe(2);
});
