import type { Puzzle } from '../data/puzzle.ts';
import { brokenRules, mistakesAgainst, readPlayer } from '../explain/player.ts';
import { clashOfGivens, ranksOfGrid } from '../explain/position.ts';
import { Walker } from '../explain/walk/walker.ts';
import { errorsOf } from '../language/catalogue.ts';
import { NOTES_ERRORS } from '../language/en/errors/notes.ts';
import { languageOf } from '../language/languages.ts';
import { compile } from '../model/board.ts';
import { Budget, withinBudget } from '../model/budget.ts';
import { tellHeadway } from '../model/headway.ts';
import type { ExplainStatus, Walkthrough, WalkthroughOptions } from '../model/step.ts';
import { check } from './check.ts';

const CHOICES = { style: ['standard', 'plain'], until: ['end', 'placement'] };

function assertChoices(options: WalkthroughOptions): void {
  for (const name of ['style', 'until'] as const) {
    const [found, choices] = [options[name], CHOICES[name]];
    if (found !== undefined && !choices.includes(found))
      throw errorsOf(NOTES_ERRORS)('walkthrough-option', { name, found, choices });
  }
}

/** The solution as a tutorial tells it, from the start or from the player's own entries and notes. */
export function walkthrough(puzzle: Puzzle, given?: WalkthroughOptions): Walkthrough {
  const options = given ?? {};
  const lang = languageOf(options.lang);
  const budget = Budget.from(options);
  const board = compile(puzzle);
  const player = readPlayer(board, options);
  assertChoices(options);
  const grid = player.answers;
  const { status, grids } = check(puzzle, { budget });
  if (status === 'unknown') return { status, moves: [], grid };
  if (status === 'unsolvable') {
    const contradiction = clashOfGivens(puzzle, lang);
    return { status, moves: [], grid, ...(contradiction && { contradiction }) };
  }
  const mistake =
    status === 'unique' ? mistakesAgainst(grids[0], board, player, lang) : brokenRules(puzzle, player, lang);
  if (mistake) return { ...mistake, moves: [], grid };
  // Among several solutions there is no telling whether the player's own work belongs to one.
  if (status === 'multiple' && (options.entries || options.candidates)) return { status, moves: [], grid };

  const walker = new Walker(
    board,
    player,
    { ...options, budget },
    status === 'unique' ? ranksOfGrid(board, grids[0]) : undefined,
  );
  tellHeadway(budget, () => walker.pad);
  const ending = withinBudget<ExplainStatus>(
    () => {
      walker.walk();
      return status === 'unique' ? 'solved' : status;
    },
    () => (status === 'unique' ? 'unknown' : status),
  );
  const moves = walker.moves();
  for (const { row, col, value } of moves.flatMap(({ place }) => place)) grid[row][col] = value;
  return { status: ending, moves, grid };
}
