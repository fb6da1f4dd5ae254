// The board whose solutions are just the grids that suit a theme.
import { type Clue, type Puzzle, tallestHeight } from '../../data/puzzle.ts';
import { type Automaton, FAILED } from '../../model/automaton.ts';
import { alphabetOf, type Board, compile } from '../../model/board.ts';
import { clueAutomaton } from '../../model/clue-automaton.ts';
import { Constraint } from '../../model/constraint.ts';
import { stripCells } from '../../model/geometry.ts';
import { withItems } from '../../model/items.ts';
import { largestClue, ruleIdsOf } from '../../model/rules.ts';
import { clueOf } from '../../model/sight.ts';
import type { Theme } from './theme.ts';

/** Accepts what any of them does. A state stands for the list of all their states. */
function anyOf(automata: readonly Automaton[]): Automaton {
  const lists = [automata.map(({ start }) => start)];
  const numbers = new Map([[String(lists[0]), 0]]);
  return {
    key: automata.map(({ key }) => key).join(' or '),
    start: 0,
    next(state, height, position) {
      const list = lists[state].map((own, at) =>
        own === FAILED ? FAILED : automata[at].next(own, height, position),
      );
      if (list.every((own) => own === FAILED)) return FAILED;
      const number = numbers.get(String(list)) ?? lists.push(list) - 1;
      numbers.set(String(list), number);
      return number;
    },
    accepts: (state) => lists[state].some((own, at) => own !== FAILED && automata[at].accepts(own)),
  };
}

/** The values of which a line must show one. Undefined if every line does. */
function demandedValues({ clueValues }: Theme, rules: Puzzle): readonly number[] | undefined {
  if (clueValues) return clueValues;
  const upTo = (length: number): number[] => Array.from({ length }, (_, at) => at + 1);
  // Where a line can lack a clue, it is the one that hides nothing.
  return clueOf(upTo(tallestHeight(rules)), rules) === 0 ? upTo(largestClue(rules)) : undefined;
}

/** `places` are those of the theme's open clues that are to count. */
export function themedBoard(rules: Puzzle, theme: Theme, places: readonly Clue[] = theme.openClues): Board {
  const values = demandedValues(theme, rules);
  const clues = values?.length === 1 ? places.map((place) => ({ ...place, value: values[0] })) : [];
  const board = compile(withItems(rules, [...theme.kept, ...clues]));
  if (!values || values.length === 1) return board;
  const line = { tallest: tallestHeight(rules), parks: board.parks };
  const name = String(ruleIdsOf(rules));
  const automaton = anyOf(values.map((value) => clueAutomaton(board.reader, name, value, line)));
  const demands = places.map(
    ({ side, index }) =>
      new Constraint({ cells: stripCells(board.size, side, index), automaton }, alphabetOf(board)),
  );
  return { ...board, constraints: [...board.constraints, ...demands] };
}
