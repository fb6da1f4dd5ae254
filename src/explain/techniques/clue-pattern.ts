// The frame for techniques that follow from a clue, and perhaps one decided cell.
import type { TechniqueId } from '../../data/techniques.ts';
import type { StripFacts } from '../../language/facts/classic-clues.ts';
import type { Reason } from '../../language/shapes.ts';
import type { Board } from '../../model/board.ts';
import type { Finder } from '../core/finder.ts';
import type { Loss } from '../core/notes.ts';
import type { Strip } from '../core/sites.ts';
import type { Scene } from '../telling/scene.ts';

export interface CluePattern {
  id: TechniqueId;
  /** Whether the pattern is about this clue. */
  fits(board: Board, strip: Strip): boolean;
  /** The position that must be decided, and as which rank. */
  given?(board: Board): { at: number; rank: number };
  /** The ranks that it allows at a position. `top` is the tallest rank. */
  keeps(at: number, top: number, board: Board, strip: Strip): number;
  /** It decides the cells that it changes. */
  places?(board: Board): boolean;
  /** It uses the clue at the other end too. */
  usesBothClues?: boolean;
  tell(facts: StripFacts, see: Scene, strip: Strip, losses: Loss[]): Reason;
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
      const decided = given ? [strip.cells[given.at]] : [];
      return {
        technique: pattern.id,
        site: strip,
        losses,
        // On notes that contradict the clue, a cell loses everything and nothing is placed.
        places: pattern.places?.(board) && losses.every(({ cell, ranks }) => notes.masks[cell] !== ranks),
        premises: () => decided.map((cell) => ({ cell, ranks: ~(1 << (given?.rank ?? 0)) })),
        tell: (see, told) => ({
          reason: pattern.tell({ clue: strip.clue, cells: see.cellsOf(strip.cells) }, see, strip, told),
          clues: pattern.usesBothClues ? see.cluesOf(strip.house) : [strip.clue],
          focus: strip.cells.filter(
            (cell) => decided.includes(cell) || told.some((loss) => loss.cell === cell),
          ),
        }),
      };
    },
  };
}
