// Which levels there are for a size and a set of rules. Each named kind was measured; other combinations are
// judged from the kinds that they are made of.
import { LEVELS, type Level } from '../../data/puzzle.ts';
import type { GenerateOptions } from '../types.ts';
import type { Kind, Largest, Smallest } from './offer.ts';
import { listKinds, offersIn, optionsOfKind, PLAIN_KIND, sizeIn } from './offers.ts';

/** With every clue, only the choice of a solution makes a puzzle harder. */
const WITH_ALL_CLUES: Smallest = { easy: 2, medium: 4, hard: 5, expert: 5, extreme: 6 };
/** On a larger board, a grid that its clues alone settle is slow to find. */
const RELIABLE_WITHOUT_GIVENS: Largest = { easy: 8, harder: 9 };
const PLAIN_WITHOUT_GIVENS: Largest = { easy: 8, harder: 11 };

const reaches = (smallest: Smallest | undefined, level: Level, size: number): boolean =>
  size >= (smallest?.[level] ?? Number.POSITIVE_INFINITY);

/** Equal for options that ask for the same rules. A shape and its quarter turn are alike. */
function rulesKey(options: GenerateOptions): string {
  const values = offersIn(options).map(({ option, clueKind }) => {
    const value = option && options[option];
    return clueKind ?? [option, Array.isArray(value) ? value.toSorted() : value];
  });
  return JSON.stringify([options.clues === 'none', values]);
}

function measuredKind(options: GenerateOptions, size: number): Kind | undefined {
  const key = rulesKey(options);
  return listKinds().find(({ name }) => {
    const own = optionsOfKind(name, size);
    return own && rulesKey(own) === key;
  });
}

/** For each rule, the kind that is most like the options: with clues or without, as they are. */
function nearestKinds(options: GenerateOptions, size: number): Kind[] {
  const hasClues = options.clues !== 'none';
  const nearest = offersIn(options).flatMap(({ kinds }) => {
    const alike = kinds.find(({ name }) => (optionsOfKind(name, size)?.clues !== 'none') === hasClues);
    return alike ?? kinds.slice(0, 1);
  });
  return [PLAIN_KIND, ...nearest];
}

/** Rules were measured one by one. Together they may help each other, so they are allowed a size more. */
export function largestWithoutGivens(options: GenerateOptions, tier: keyof Largest): number {
  const limits = offersIn(options).map(
    ({ withoutGivens }) => withoutGivens?.[tier] ?? Number.POSITIVE_INFINITY,
  );
  return limits.length === 0 ? PLAIN_WITHOUT_GIVENS[tier] : Math.max(...limits) + Number(limits.length > 1);
}

/** The levels that the generator finds reliably with these options, easiest first. Their own `level` is ignored. */
export function levelsFor(options: GenerateOptions): Level[] {
  const size = sizeIn(options) ?? 0;
  const measured = measuredKind(options, size);
  const kinds = measured ? [measured] : nearestKinds(options, size);
  return LEVELS.filter((level) => {
    const tier = level === 'easy' ? level : 'harder';
    // Rules that were not measured together leave a small board less room than each does alone.
    const room = measured || level === 'easy' ? size : size - 1;
    return (
      kinds.every(({ levels }) => reaches(levels, level, room)) &&
      (options.clues !== 'all' || reaches(WITH_ALL_CLUES, level, size)) &&
      (options.givens !== 'none' ||
        options.clues === 'none' ||
        size <= Math.min(RELIABLE_WITHOUT_GIVENS[tier], largestWithoutGivens(options, tier)))
    );
  });
}

/** The levels that have ever been found with these very rules, or undefined if they were not measured. */
export function levelsEverFound(options: GenerateOptions): Level[] | undefined {
  const size = sizeIn(options) ?? 0;
  const kind = measuredKind(options, size);
  return (
    kind && LEVELS.filter((level) => reaches(kind.levels, level, size) || reaches(kind.rare, level, size))
  );
}
