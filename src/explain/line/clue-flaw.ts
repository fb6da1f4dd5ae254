// How a clue can be seen, at a glance, to be out of reach.
import type { Clue } from '../../data/puzzle.ts';
import type { Flaw } from '../../language/facts/flaws.ts';
import type { WrongTotal } from '../../language/facts/totals.ts';
import { hasAtMostOneBit, highestBit, lowestBit } from '../../model/bits.ts';
import { type Board, buildingRanks } from '../../model/board.ts';
import type { Scene } from '../telling/scene.ts';
import { leastSeen, leastTotal, mostSeen, mostTotal, showable, type View } from './view.ts';

/** The facts of a flaw, gathered only if it is told. `cells` are the strip's, nearest first. */
export type ClueFlaw = (see: Scene, clue: Clue, cells: readonly number[]) => Flaw;

/**
 * What a rule's `explain/flaws.ts` exports, to show in its own terms that no filling of a view meets a clue. It
 * need not notice every such view. Its sentences are in language/en/rules/NAME/flaws.ts.
 */
export type FlawFinder = (board: Board, view: View, clue: number) => ClueFlaw | undefined;

type TotalFlaw = (...args: Parameters<ClueFlaw>) => { kind: 'wrongTotal' } & WrongTotal;

function hiddenInFront(board: Board, view: View): number[] {
  const last = view.findLastIndex((mask) => mask >>> (board.rankCount - 1));
  return showable(board, view).flatMap((shown, at) =>
    at < last && !shown && view[at] & buildingRanks(board) ? at : [],
  );
}

/** Where it is not plain what hides a lot: a taller height that has no place left there or behind it. */
function screenOf(see: Scene, view: View, cells: readonly number[]): WrongTotal['screen'] {
  for (const at of hiddenInFront(see.board, view)) {
    const tallestThere = highestBit(view[at]);
    const isPlain = view.slice(0, at).some((mask) => lowestBit(mask) >= tallestThere);
    const rank = highestBit(view.slice(at).reduce((rest, mask) => rest & ~mask, buildingRanks(see.board)));
    if (!isPlain && rank > tallestThere) return { value: see.value(rank), before: see.cellOf(cells[at]) };
  }
  return undefined;
}

function totalFlaw(board: Board, view: View, isTooMany: boolean): TotalFlaw {
  return (see, clue, cells) => {
    const { witnesses, total } = (isTooMany ? leastSeen : mostSeen)(board, view);
    return {
      kind: 'wrongTotal',
      clue,
      isTooMany,
      seen: witnesses.map(({ rank, at }) =>
        at === undefined ? { value: see.value(rank) } : see.buildingOf(cells[at], view[at]),
      ),
      heights: witnesses.map(({ rank }) => see.value(rank)),
      hidden: isTooMany ? [] : see.cellsOf(hiddenInFront(board, view).map((at) => cells[at])),
      screen: isTooMany ? undefined : screenOf(see, view, cells),
      isExact:
        (isTooMany ? mostTotal : leastTotal)(board, view) === total &&
        witnesses.every(
          ({ rank, at }) => at === undefined || view[at] === 1 << rank || board.weights[rank] === 1,
        ),
    };
  };
}

/** More is sure to be seen than a total of the board's weights allows, or less can be than it needs. */
export function wrongTotal(board: Board, view: View, clue: number): TotalFlaw | undefined {
  const isTooMany = leastTotal(board, view) > clue;
  return isTooMany || mostTotal(board, view) < clue ? totalFlaw(board, [...view], isTooMany) : undefined;
}

/** The shortest run of decided lots in front that no ending can save, as `canFill` judges views. */
export function hopelessFront(view: View, canFill: (view: View) => boolean): ClueFlaw | undefined {
  for (let count = 0; count === 0 || (count <= view.length && hasAtMostOneBit(view[count - 1])); count++) {
    if (canFill(view.map((mask, at) => (at < count ? mask : -1)))) continue;
    const front = view.slice(0, count);
    return (see, clue) => ({
      kind: 'unmetClue',
      clue,
      front: front.map((mask) => see.value(lowestBit(mask))),
    });
  }
  return undefined;
}
