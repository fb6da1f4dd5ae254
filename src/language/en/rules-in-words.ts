// The rules of some puzzles, for those who are about to solve them.
import { hasClues, type Puzzle, tallestHeight } from '../../data/puzzle.ts';
import { listInWords } from './names.ts';
import { clueProseOf, proseOf, ruleTitle } from './rule-names.ts';

export interface Ruled {
  puzzle: Puzzle;
  /** The ids of its rules. */
  rules: readonly string[];
}

/** "each height from 1 to 5". */
function eachValue(puzzles: readonly Puzzle[]): string {
  const noun = puzzles.some(hasClues) ? 'height' : 'number';
  if (puzzles.every(({ symbols }) => symbols)) return 'each of the symbols listed above the grid';
  const tallest = new Set(puzzles.map((puzzle) => (puzzle.symbols ? 0 : tallestHeight(puzzle))));
  if (tallest.size === 1) return `each ${noun} from 1 to ${[...tallest][0]}`;
  const orSymbols = puzzles.some(({ symbols }) => symbols) ? ', or the symbols listed' : '';
  return `each ${noun} (1 to 4 in a 4×4 grid, and so on${orSymbols})`;
}

function sharedRules(all: readonly Ruled[]): string[] {
  return all[0]?.rules.filter((rule) => all.every(({ rules }) => rules.includes(rule))) ?? [];
}

function fillingSentence(rules: readonly string[], each: string): string {
  const prose = rules.map(proseOf);
  const houses = prose.flatMap(({ house }) => house?.every ?? []);
  const every = houses.length > 0 ? listInWords(['row', 'column', ...houses]) : 'row and every column';
  const usual = `Fill the grid so that every ${every} holds ${each} exactly once.`;
  return prose.find(({ filling }) => filling)?.filling?.(each) ?? usual;
}

/** Whether the opening sentences, given these rules, leave nothing to add about this one. */
function isInOpening(rule: string, filled: readonly string[], clued: readonly string[]): boolean {
  const { house, filling, clue } = proseOf(rule);
  return clue ? clued.includes(rule) : Boolean(house ?? filling) && filled.includes(rule);
}

/** For paper, a string to a paragraph: what all the puzzles share, then each further rule. */
export function rulesInFull(all: readonly Ruled[]): string[] {
  const clued = all.filter(({ puzzle }) => hasClues(puzzle));
  const [shared, sharedByClued] = [sharedRules(all), sharedRules(clued)];
  const opening = [fillingSentence(shared, eachValue(all.map(({ puzzle }) => puzzle)))];
  if (clued.length > 0) {
    opening.push(
      `Each cell is a building. A clue outside the grid tells ${clueProseOf(sharedByClued).tells} when you look along the row or column from there. A taller building hides every lower one behind it.`,
    );
  }
  const further = [...new Set(all.flatMap(({ rules }) => rules))].flatMap((rule) => {
    const { clue, inFull, summary } = proseOf(rule);
    const users = (clue ? clued : all).filter(({ rules }) => rules.includes(rule));
    if (users.length === 0 || isInOpening(rule, shared, sharedByClued)) return [];
    const text = inFull?.(users.map(({ puzzle }) => puzzle)) ?? summary;
    return [`${ruleTitle(rule)}: ${text.charAt(0).toLowerCase()}${text.slice(1)}`];
  });
  return [opening.join(' '), ...further];
}

/** For a small screen. */
export function rulesInBrief({ puzzle, rules }: Ruled): string {
  const prose = rules.map(proseOf);
  const each = puzzle.symbols ? 'each symbol' : `each of 1 to ${tallestHeight(puzzle)}`;
  const houses = listInWords(['row', 'column', ...prose.flatMap(({ house }) => house?.every ?? [])]);
  return [
    prose.find(({ filling }) => filling)?.filling?.(each) ?? `Every ${houses} holds ${each} once.`,
    ...(hasClues(puzzle)
      ? [`A clue tells ${clueProseOf(rules).tells} from its side: taller ones hide lower ones.`]
      : []),
    ...rules.flatMap((rule) =>
      isInOpening(rule, rules, rules) ? [] : (proseOf(rule).inFull?.([puzzle]) ?? proseOf(rule).summary),
    ),
  ].join(' ');
}
