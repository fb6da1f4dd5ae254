// Every rule that reasons within one line, against every filling of that line.

import { describe, expect, test } from 'vitest';
import type { Puzzle } from '../../src/data/puzzle.ts';
import { Notes } from '../../src/explain/core/notes.ts';
import { atlasOf } from '../../src/explain/core/sites.ts';
import { analyseLine, listFillings } from '../../src/explain/line/analysis.ts';
import { branchesAgainst } from '../../src/explain/line/proof.ts';
import { leastSeen, leastTotal, mostSeen, mostTotal } from '../../src/explain/line/view.ts';
import { findersFor } from '../../src/explain/repertoire.ts';
import { type Board, compile } from '../../src/model/board.ts';
import { Random } from '../../src/model/random.ts';
import { listTechniques } from '../../src/model/techniques.ts';
import { meetsClue } from '../support/reference.ts';

function arrangements(ranks: number[]): number[][] {
  if (ranks.length === 0) return [[]];
  return [...new Set(ranks)].flatMap((first) =>
    arrangements(ranks.toSpliced(ranks.indexOf(first), 1)).map((rest) => [first, ...rest]),
  );
}

/** The clues that a filling meets. */
function cluesMet(ranks: number[], rules: Puzzle): number[] {
  const line = ranks.map((rank) => (rules.parks ? rank || -1 : rank + 1));
  const heights = line.filter((height) => height > 0);
  const seen = heights.filter((height, at) => height > Math.max(0, ...heights.slice(0, at)));
  const totals = [
    seen.reduce((sum, height) => sum + height),
    seen.reduce((product, height) => product * height),
  ];
  return [...new Set([...totals, seen.length, ...heights])].filter((clue) => meetsClue(line, clue, rules));
}

function unionOf(fillings: number[][]): number[] {
  return fillings[0].map((_, at) => fillings.reduce((all, filling) => all | (1 << filling[at]), 0));
}

interface Line {
  board: Board;
  fillings: number[][];
}

/** Row 1 under each pair of clues that some filling shows, and under each of those clues alone. */
function linesOf(rules: Puzzle): Line[] {
  const { size, parks = 0 } = rules;
  const ranks = Array.from({ length: size }, (_, at) => (parks ? Math.max(0, at - parks + 1) : at));
  const lines = new Map<string, Line>();
  const side = (clue: number) => ranks.map((_, row) => (row ? 0 : clue));
  for (const filling of arrangements(ranks)) {
    const [fronts, backs] = [filling, filling.toReversed()].map((view) => [0, ...cluesMet(view, rules)]);
    for (const [left, right] of fronts.flatMap((front) => backs.map((back) => [front, back])).slice(1)) {
      const line = lines.get(`${left} ${right}`) ?? {
        board: compile({ ...rules, left: side(left), right: side(right) }),
        fillings: [],
      };
      line.fillings.push(filling);
      lines.set(`${left} ${right}`, line);
    }
  }
  return [...lines.values()];
}

/** Notes for row 1 that hold the filling, and each other candidate with the given chance. */
function notesAround(board: Board, filling: number[], percent: number, random: Random): Notes {
  const notes = new Notes(board);
  for (const [cell, rank] of filling.entries()) {
    for (let other = 0; other < board.rankCount; other++) {
      if (other !== rank && random.below(100) >= percent) notes.remove(cell, 1 << other);
    }
  }
  return notes;
}

const sizes = [1, 2, 3, 4, 5, 6, 7];
const withKind = (clueKind: Puzzle['clueKind']): Puzzle[] => [
  { size: 3, clueKind },
  { size: 5, clueKind },
  { size: 5, parks: 1, clueKind },
  { size: 5, parks: 2, clueKind },
];
const variants: [string, Puzzle[]][] = [
  ['plain', sizes.map((size) => ({ size }))],
  ['sums', sizes.map((size) => ({ size, sums: true }))],
  ['one park', sizes.slice(1).map((size) => ({ size, parks: 1 }))],
  ['several parks', sizes.slice(2).map((size) => ({ size, parks: size > 5 ? size - 4 : 2 }))],
  ['parks and sums', sizes.slice(2).map((size) => ({ size, parks: 1 + (size % 2), sums: true }))],
  ['mixed', withKind('mixed')],
  ['hidden', withKind('hidden')],
  ['products', withKind('product')],
];

describe.each(variants)('%s', (name, ruleSets) => {
  const lines = ruleSets.flatMap(linesOf);

  test('no line rule removes a candidate of any permutation', () => {
    const random = new Random(name);
    const fired = new Set<string>();
    const faults: unknown[] = [];
    for (const { board, fillings } of lines) {
      const atlas = atlasOf(board);
      const looks = findersFor(board, 'whole').flatMap((rule) =>
        rule.sites(atlas).flatMap((site) => (site.house === 0 ? [{ rule, site }] : [])),
      );
      const run = (notes: Notes, kept: number[]) => {
        for (const { rule, site } of looks) {
          const losses = rule.find(notes, site)?.losses ?? [];
          if (losses.length > 0) fired.add(rule.id);
          if (losses.some(({ cell, ranks }) => ranks & kept[cell]))
            faults.push([rule.id, board.puzzle, notes.along(site.cells)]);
        }
      };
      // Open notes, and each single decided cell, are all the cases of the rules that rest on no more than that.
      run(new Notes(board), unionOf(fillings));
      for (let cell = 0; cell < board.size; cell++) {
        for (const rank of new Set(fillings.map((filling) => filling[cell]))) {
          const notes = new Notes(board);
          notes.remove(cell, ~(1 << rank));
          run(notes, unionOf(fillings.filter((filling) => filling[cell] === rank)));
        }
      }
      for (const filling of fillings) {
        run(
          notesAround(board, filling, 15 + random.below(60), random),
          filling.map((rank) => 1 << rank),
        );
      }
    }
    expect(faults.slice(0, 3)).toEqual([]);
    const expected = listTechniques().filter(({ suits }) =>
      name === 'plain' ? suits.endsWith('counts') : name.endsWith(suits) && name !== 'products',
    );
    expect([...fired]).toEqual(
      expect.arrayContaining(['exclusion', 'hidden-single', 'strip-cases', ...expected.map(({ id }) => id)]),
    );
  });

  test('the analysis, the bounds and the prover agree with a plain list of fillings', () => {
    const random = new Random(name);
    let proofs = 0;
    for (let round = 0; round < 500; round++) {
      const { board, fillings } = random.pick(lines);
      const [line] = atlasOf(board).lines;
      const notes = notesAround(board, random.shuffled(random.pick(fillings)), 30 + random.below(60), random);
      const masks = notes.along(line.cells);
      const left = fillings.filter((filling) => filling.every((rank, at) => (masks[at] >> rank) & 1));
      const { count, support } = analyseLine(board, line, notes.masks);
      expect([count, ...support.slice(0, board.size)]).toEqual([
        left.length,
        ...masks.map((_, at) => left.reduce((all, filling) => all | (1 << filling[at]), 0)),
      ]);
      if (left.length <= 8) expect(listFillings(board, line, notes.masks)).toEqual(left);
      expect([leastTotal(board, masks), mostTotal(board, masks)]).toEqual(
        [leastSeen, mostSeen].map((bound) => bound(board, masks).total),
      );
      const cases = branchesAgainst(notes, line);
      if (cases) proofs++;
      if (left.length === 0) continue;
      expect(cases).toBeUndefined();
      if (!board.reader.weightOf) continue;
      const [total] = cluesMet(left[0], board.puzzle);
      expect(leastSeen(board, masks).total).toBeLessThanOrEqual(total);
      expect(mostSeen(board, masks).total).toBeGreaterThanOrEqual(total);
    }
    expect(proofs).toBeGreaterThan(20);
  });
});
