// Reads the options that make a theme, and refuses those that contradict each other on their face.
import { type Puzzle, SIDES } from '../../data/puzzle.ts';
import { isWholeBetween } from '../../model/checks.ts';
import { type Item, isClue, listItems, rulesOf } from '../../model/items.ts';
import { activeRules, largestClue, usesClues } from '../../model/rules.ts';
import { normalizePuzzle } from '../../model/validate.ts';
import { generateError } from '../errors.ts';
import { Pattern } from '../pattern.ts';
import type { Plan } from '../plan.ts';
import type { GenerateOptions, Places } from '../types.ts';
import { type Place, placeKey, Theme } from './theme.ts';

const PLACE_KEYS: readonly string[] = [...SIDES, 'givens'];

/** The options with the template's size and rules among them. An option that is `true` agrees with any drawing. */
export function withRulesOfTemplate(options: GenerateOptions): GenerateOptions {
  if (options.template === undefined) return options;
  const template = normalizePuzzle(options.template);
  const rules = rulesOf(template);
  for (const [option, own] of Object.entries(rules)) {
    const stated = options[option as keyof GenerateOptions];
    if (stated !== undefined && stated !== true && JSON.stringify(stated) !== JSON.stringify(own))
      throw generateError('template-differs', { option });
  }
  const isSudoku = !usesClues(template) && !options.places && !options.clueValues;
  return { ...options, ...rules, template, clues: options.clues ?? (isSudoku ? 'none' : undefined) };
}

function isRowOfFlags(row: unknown, size: number): boolean {
  const flags: unknown[] = [true, false, 1, 0];
  return Array.isArray(row) && row.length === size && [...row].every((flag) => flags.includes(flag));
}

export function assertPlaces(places: unknown): asserts places is Places | undefined {
  if (places === undefined) return;
  if (typeof places !== 'object' || places === null || Array.isArray(places))
    throw generateError('places-shape', { found: places });
  const found = Object.keys(places).find((key) => !PLACE_KEYS.includes(key));
  if (found !== undefined) throw generateError('places-key', { found, choices: PLACE_KEYS });
}

function readPlaces(places: Places, size: number): Place[] {
  const marked: Puzzle = { size };
  for (const side of SIDES) {
    if (places[side] !== undefined && !isRowOfFlags(places[side], size))
      throw generateError('places-side', { side, size });
    marked[side] = places[side]?.map(Number);
  }
  const { givens } = places;
  if (givens !== undefined) {
    if (
      !Array.isArray(givens) ||
      givens.length !== size ||
      ![...givens].every((row) => isRowOfFlags(row, size))
    )
      throw generateError('places-givens', { size });
    marked.givens = givens.map((row) => row.map(Number));
  }
  return listItems(marked).map((item) => ({ ...item, value: 0 }));
}

function readClueValues(values: unknown, rules: Puzzle): number[] | undefined {
  if (values === undefined) return undefined;
  const largest = largestClue(rules);
  if (!Array.isArray(values)) throw generateError('clue-values-range', { found: values, largest });
  for (const found of values) {
    if (!isWholeBetween(found, 1, largest)) throw generateError('clue-values-range', { found, largest });
  }
  if (values.length === 0) throw generateError('clue-values-none');
  return [...new Set<number>(values)].sort((a, b) => a - b);
}

function everyCluePlace(size: number): Place[] {
  return SIDES.flatMap((side) => Array.from({ length: size }, (_, index) => ({ side, index, value: 0 })));
}

type Wishes = Pick<Plan, 'rules' | 'clues' | 'givens' | 'symmetry'>;

function refuseAgainstNone(option: string, items: readonly Item[], { clues, givens }: Wishes): void {
  if (clues === 'none' && items.some(isClue))
    throw generateError('theme-against-none', { option, other: 'clues' });
  if (givens === 'none' && !items.every(isClue))
    throw generateError('theme-against-none', { option, other: 'givens' });
}

function refuseOddPlaces(places: readonly Place[], kept: readonly Item[], wishes: Wishes): void {
  const { size, symbols } = wishes.rules;
  const keys = new Set(places.map(placeKey));
  const isMissing = (place: Place): boolean => !keys.has(placeKey(place));
  refuseAgainstNone('places', places, wishes);
  const item = kept.find(isMissing);
  if (item) throw generateError('template-off-places', { item, size, symbols });
  const lacking = wishes.clues === 'all' && everyCluePlace(size).find(isMissing);
  if (lacking) throw generateError('places-not-all', { place: lacking });
  const pattern = new Pattern(size, wishes.symmetry);
  for (const place of places) {
    const image = pattern.imagesOfItem(place).find(isMissing);
    if (image) throw generateError('places-asymmetric', { place, image });
  }
}

/** The plan's theme, if it has one, with the choice of clues and givens that its places imply. */
export function readTheme(
  options: GenerateOptions,
  wishes: Wishes,
): Pick<Plan, 'theme' | 'clues' | 'givens'> {
  const { rules, clues, givens } = wishes;
  const { size, symbols } = rules;
  const option = (['template', 'places', 'clueValues'] as const).find((name) => options[name] !== undefined);
  if (!option) return { clues, givens };
  const lone = activeRules(rules).find(({ fillsFirstRow }) => fillsFirstRow);
  if (lone) throw generateError('theme-unsuited', { rule: lone.id, option });

  // Rules that the options add may leave no room for the template's numbers, as parks do.
  const kept = listItems(normalizePuzzle({ ...options.template, ...rules }));
  refuseAgainstNone('template', kept, wishes);
  const clueValues = readClueValues(options.clueValues, rules);
  const item = clueValues && kept.filter(isClue).find(({ value }) => !clueValues.includes(value));
  if (item) throw generateError('template-off-values', { item, size, symbols, values: clueValues });
  const places = options.places && readPlaces(options.places, size);
  if (places) refuseOddPlaces(places, kept, wishes);
  const implied = {
    clues: places && !places.some(isClue) ? 'none' : clues,
    givens: places?.every(isClue) ? 'none' : givens,
  };
  if (clueValues && implied.clues === 'none')
    throw generateError('theme-against-none', { option: 'clueValues', other: 'clues' });

  const pattern = new Pattern(size, wishes.symmetry);
  const open = places ?? [
    ...kept.flatMap((each) => pattern.imagesOfItem(each)),
    ...(clues === 'all' && clueValues ? everyCluePlace(size) : []),
  ];
  return { ...implied, theme: new Theme({ kept, places: open, isClosed: places !== undefined, clueValues }) };
}
