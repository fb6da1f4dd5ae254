// Why the generator refuses its options, and how it can fail to find a puzzle.
import type { Level } from '../../../data/puzzle.ts';
import { counted, listInWords, quoted } from '../names.ts';
import { type Kind, kindName, proseOf } from '../rule-names.ts';

type Found = { found: unknown };
type OfRule = { rule: string };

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
};

interface Wanted {
  size: number;
  level?: Level;
  withoutGivens: boolean;
  techniques: readonly string[];
}

export type Limit = { attempts: number } | { nodes: number } | { time: true };

function limitName(limit: Limit): string {
  if ('attempts' in limit) return counted(limit.attempts, 'attempt');
  return 'nodes' in limit ? counted(limit.nodes, 'node') : 'the time limit';
}

export const GENERATE_FAILURES = {
  'none-found': ({ wanted, limit, levels }: { wanted: Wanted; limit: Limit; levels: Level[] }) => {
    const { size, level, withoutGivens, techniques } = wanted;
    const words = [
      level,
      `${size}×${size} puzzle`,
      withoutGivens && 'without givens',
      techniques.length > 0 && `that uses ${listInWords(techniques)}`,
    ];
    const instead = levels.length > 0 ? `; the levels found were ${listInWords(levels)}` : '';
    return `found no ${words.filter(Boolean).join(' ')} within ${limitName(limit)}${instead}`;
  },
  'level-out-of-reach': ({ kind, level, levels }: { kind: Kind; level: Level; levels: Level[] }) =>
    `${level} is out of reach for this kind of puzzle (${kindName(kind)}), which comes ${listInWords(levels, 'or')}`,
  'only-repeats': ({ different, repeats }: { different: number; repeats: number }) =>
    `these options gave only ${counted(different, 'different puzzle')}: the last ${repeats} were all repeats`,
};
