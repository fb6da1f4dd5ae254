// The frame for rules that follow from a clue, and perhaps one decided cell.

import type { TechniqueId } from '../../data/techniques.ts';
import type { Board } from '../../model/board.ts';
import type { Finder, Telling } from '../core/finder.ts';
import type { Loss } from '../core/notes.ts';
import type { Strip } from '../core/sites.ts';
import type { Narrator } from '../telling/narrator.ts';

export interface CluePattern {
  id: TechniqueId;
  /** Whether the rule is about this clue. */
  fits(board: Board, strip: Strip): boolean;
  /** The position that must be decided, and as which rank. */
  given?(board: Board): { at: number; rank: number };
  /** The ranks that it allows at a position. `top` is the tallest rank. */
  keeps(at: number, top: number, board: Board, strip: Strip): number;
  /** It decides the cells that it changes. */
  places?(board: Board): boolean;
  tell(say: Narrator, strip: Strip, losses: Loss[], top: number): Telling;
}

export function clueFinder(pattern: CluePattern): Finder<Strip> {
  return {
    id: pattern.id,
    isStatic: !pattern.given,
    sites: ({ board, strips }) => strips.filter((strip) => pattern.fits(board, strip)),
    find(notes, strip) {
      const { board } = notes;
      const top = board.rankCount - 1;
      const given = pattern.given?.(board);
      if (given && notes.masks[strip.cells[given.at]] !== 1 << given.rank) return undefined;
      const losses = notes.narrow(strip.cells, (at) => pattern.keeps(at, top, board, strip));
      if (!losses) return undefined;
      const places = pattern.places?.(board);
      // On notes that contradict the clue, a cell loses everything and nothing is placed.
      const emptied = places ? losses.filter(({ cell, ranks }) => notes.masks[cell] === ranks) : [];
      return {
        technique: pattern.id,
        site: strip,
        losses,
        places: places && emptied.length === 0,
        premises: () => (given ? [{ cell: strip.cells[given.at], ranks: ~(1 << given.rank) }] : []),
        tell: (say) => {
          const telling = pattern.tell(say, strip, losses, top);
          if (emptied.length === 0) return telling;
          const [{ cell, ranks }] = emptied;
          const objection = `But ${say.cell(cell)} can only be ${say.heights(ranks, 'or')}.`;
          return { ...telling, text: `${telling.text} ${objection}`, namesLeftovers: true };
        },
      };
    },
  };
}
