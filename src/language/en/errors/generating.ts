// Why the generator refuses its options, and how it can fail to find a puzzle.
import type { RuleMarking } from '../../../data/marking.ts';
import type { Clue, Level, Mark, Puzzle, Side } from '../../../data/puzzle.ts';
import type { Kind } from '../../facts/kind.ts';
import ANALYSIS from '../analysis.ts';
import { cellName, cluePlace, counted, listInWords, quoted } from '../names.ts';
import { kindName, markingName, proseOf } from '../rule-names.ts';

type Found = { found: unknown };
type OfRule = { rule: string };
type Item = Clue | Mark;
/** `symbols` are those of the template. */
type OfTemplate = Pick<Puzzle, 'size' | 'symbols'>;
type OfItem = OfTemplate & { item: Item };

const itemName = ({ item, size, symbols }: OfItem): string => ANALYSIS.item({ size, symbols }, item);

const placeName = (place: Item): string =>
  'side' in place ? `a clue ${cluePlace(place.side, place.index)}` : `a given in ${cellName(place)}`;

const valueList = (values: readonly number[]): string => listInWords(values.map(String), 'or');

export const GENERATE_ERRORS = {
  'generate-options': ({ found }: Found) =>
    `the options are an object such as { size: 6 }, not ${quoted(found)}`,
  'clues-as-option': ({ option }: { option: string }) =>
    `unknown option "${option}": clues are derived, from "solution" if it is given`,
  'generate-choice': ({ option, found, choices }: Found & { option: string; choices: readonly string[] }) =>
    `${option} is ${quoted(found)}, but must be ${listInWords(choices, 'or')}`,
  'generate-size-missing': () => 'a size is needed to generate a puzzle',
  'generate-size-range': ({ found, least, most }: Found & { least: number; most: number }) =>
    `size is ${quoted(found)}, but generated puzzles have sizes ${least} to ${most}`,
  'seed-type': ({ found }: Found) => `seed is ${quoted(found)}, but must be a number or text`,
  'attempts-range': ({ found }: Found) =>
    `attempts is ${quoted(found)}, but must be a whole number from 1 up`,
  'batch-count-range': ({ found }: Found) => `the count is ${quoted(found)}, but must be a whole number`,
  'solution-unfinished': ({ violation }: { violation: { message: string } }) =>
    `the solution is not a finished grid: ${violation.message}`,
  'solution-needs-givens': () =>
    'another grid has the same clues as the solution, so givens cannot be "none"',
  'rule-needs-room': ({ rule, size }: OfRule & { size: number }) =>
    `a ${size}×${size} is too small for ${proseOf(rule).name}`,
  'rules-allow-no-grid': ({ size, rules }: Kind) =>
    `no ${size}×${size} grid obeys these rules: ${rules.map((rule) => proseOf(rule).name).join(', ')}`,
  'rule-stands-alone': ({ rule, other }: OfRule & { other: string }) =>
    `${proseOf(rule).name} does not combine with ${proseOf(other).name}`,
  'always-easy': ({ size, level }: { size: number; level: Level }) =>
    `a ${size}×${size} is always easy, so it cannot be ${level}`,
  'nothing-to-go-on': () => 'a puzzle needs clues or givens, so both cannot be "none"',
  'clue-kind-without-clues': ({ rule }: OfRule) =>
    `"${proseOf(rule).name}" is a kind of clue, so clues cannot be "none"`,
  'lone-clue-needed': ({ rule }: OfRule) => `a ${proseOf(rule).name} has one clue, so clues cannot be "none"`,
  'lone-clue-symmetry': ({ rule }: OfRule) => `a ${proseOf(rule).name} has one clue, so it has no symmetry`,
  'technique-unsuited': ({ technique }: { technique: string }) =>
    `the technique ${technique} never occurs in this kind of puzzle`,
  'technique-needs-room': ({ technique, least }: { technique: string; least: number }) =>
    `the technique ${technique} is never needed below ${least}×${least}`,
  'technique-too-hard': ({ technique, least, level }: { technique: string; least: Level; level: Level }) =>
    `a puzzle that needs ${technique} is at least ${least}, so it cannot be ${level}`,
  'theme-unsuited': ({ rule, option }: OfRule & { option: string }) =>
    `a ${proseOf(rule).name} cannot be made with "${option}"`,
  'theme-against-none': ({ option, other }: { option: string; other: 'clues' | 'givens' }) =>
    `"${option}" asks for ${other}, so ${other} cannot be "none"`,
  'template-differs': ({ option }: { option: string }) =>
    `the template and the options differ in "${option}"`,
  'template-unsolvable': (facts: OfTemplate & { items: Item[]; markings: RuleMarking[] }) => {
    const parts = [
      ...facts.items.map((item) => itemName({ ...facts, item })),
      ...facts.markings.map(markingName),
    ];
    return `the template has no solution: no grid has ${listInWords(parts)}`;
  },
  'template-too-easy': ({ found, level }: { found: Level; level: Level }) =>
    `the template already has one solution and is ${found}, so nothing that is added can make it ${level}`,
  'template-off-solution': (facts: OfItem) => `the solution does not fit ${itemName(facts)} of the template`,
  'template-off-places': (facts: OfItem) =>
    `the template has ${itemName(facts)}, which is not one of the places`,
  'template-off-values': (facts: OfItem & { values: number[] }) =>
    `the template has ${itemName(facts)}, but a clue must be ${valueList(facts.values)}`,
  'places-shape': ({ found }: Found) =>
    `places is ${quoted(found)}, but must be an object such as { top: [true, false, true, false] }`,
  'places-key': ({ found, choices }: Found & { choices: readonly string[] }) =>
    `places has the key ${quoted(found)}, but its keys are ${listInWords(choices)}`,
  'places-side': ({ side, size }: { side: Side; size: number }) =>
    `places.${side} must be a list of ${size} times true or false`,
  'places-givens': ({ size }: { size: number }) =>
    `places.givens must be ${size} rows of ${size} times true or false`,
  'places-not-all': ({ place }: { place: Item }) =>
    `the places lack ${placeName(place)}, so clues cannot be "all"`,
  'places-asymmetric': ({ place, image }: { place: Item; image: Item }) =>
    `the places have ${placeName(place)}, so the symmetry needs ${placeName(image)} too`,
  'places-too-few': ({ count, least }: { count: number; least: number }) =>
    `without clues at least ${counted(least, 'given')} must tell the heights apart, but the places have ${count}`,
  'places-leave-twins': ({
    lines,
    first,
    second,
  }: {
    lines: 'rows' | 'columns';
    first: number;
    second: number;
  }) =>
    `no clue or given at these places tells ${lines} ${first + 1} and ${second + 1} apart, so they could always be swapped`,
  'clue-values-range': ({ found, largest }: Found & { largest: number }) =>
    `the clue values must be a list of whole numbers from 1 to ${largest}, not ${quoted(found)}`,
  'clue-values-none': () => 'the list of clue values is empty',
  'theme-allows-no-grid': ({ places, values }: { places: Clue[]; values?: number[] }) => {
    const where = listInWords(places.map(({ side, index }) => cluePlace(side, index)));
    return `no grid that suits the other options has a clue${values ? ` of ${valueList(values)}` : ''} ${where}`;
  },
  'solution-off-theme': ({ place }: { place: Clue }) =>
    `the solution has no allowed clue ${cluePlace(place.side, place.index)}, where one must stand`,
  'theme-leaves-choice': () =>
    'another grid has the same clues and givens as the solution, wherever they are allowed',
};

interface Wanted {
  size: number;
  level?: Level;
  withoutGivens: boolean;
  techniques: readonly string[];
  /** It has a template, places or clue values. */
  isThemed?: boolean;
}

export type Limit = { attempts: number } | { nodes: number } | { time: true };

function limitName(limit: Limit): string {
  if ('attempts' in limit) return counted(limit.attempts, 'attempt');
  return 'nodes' in limit ? counted(limit.nodes, 'node') : 'the time limit';
}

export const GENERATE_FAILURES = {
  'none-found': ({ wanted, limit, levels }: { wanted: Wanted; limit: Limit; levels: Level[] }) => {
    const { size, level, withoutGivens, techniques, isThemed } = wanted;
    const words = [
      level,
      `${size}×${size} puzzle`,
      withoutGivens && 'without givens',
      isThemed && 'with this theme',
      techniques.length > 0 && `that uses ${listInWords(techniques)}`,
    ];
    const instead = levels.length > 0 ? `; the levels found were ${listInWords(levels)}` : '';
    return `found no ${words.filter(Boolean).join(' ')} within ${limitName(limit)}${instead}`;
  },
  'level-out-of-reach': ({ kind, level, levels }: { kind: Kind; level: Level; levels: Level[] }) =>
    `${level} is out of reach for this kind of puzzle (${kindName(kind)}), which comes ${listInWords(levels, 'or')}`,
  'givens-needed': ({ kind, level, largest }: { kind: Kind; level?: Level; largest: number }) =>
    `this kind of puzzle (${kindName(kind)}) is out of reach without givens: ${level ? `${level} ones` : 'they'} are found up to ${largest}×${largest}`,
  'only-repeats': ({ different, repeats }: { different: number; repeats: number }) =>
    `these options gave only ${counted(different, 'different puzzle')}: the last ${repeats} were all repeats`,
};
