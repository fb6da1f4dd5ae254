// From the choices for new puzzles to the generator's options. Whatever cannot be had at this size is left out.
import { LEVELS, type Level } from '../../data/puzzle.ts';
import { levelsFor } from '../../generate/offers/levels.ts';
import type { Offer } from '../../generate/offers/offer.ts';
import { OFFERS, offersIn, optionsOfKind, PLAIN_KIND, settingsOf } from '../../generate/offers/offers.ts';
import type { GenerateOptions, RuleOptions } from '../../generate/types.ts';
import type { Order } from '../../print/new-puzzles.ts';

export interface Wish {
  /** The name of one of the generator's kinds. */
  kind: string;
  size: number;
  /** The largest of several sizes, if it is above `size`. */
  topSize: number;
  /** More rules, by name: `true`, or the value chosen where there are several. */
  also: Record<string, unknown>;
  allClues: boolean;
  noGivens: boolean;
  level: Level;
  rising: boolean;
  /** In place of `level`, when the difficulty rises. A book goes from `level` up to it. */
  topLevel: Level;
  book: boolean;
}

/** A rule that can be added to the kind, or set otherwise than the kind has it. */
export interface Extra {
  name: string;
  offer: Offer;
  settings: RuleOptions[];
  isInKind: boolean;
}

const SIZES = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
/** Without clues, a board this large is still made in moments. */
const GIANT_SIZE = 16;

export function sizesOf(kind: string): number[] {
  const sizes = optionsOfKind(kind, GIANT_SIZE)?.clues === 'none' ? [...SIZES, GIANT_SIZE] : SIZES;
  return sizes.filter((size) => optionsOfKind(kind, size));
}

function kindOptions({ kind, size }: Wish): GenerateOptions {
  return optionsOfKind(kind, size) ?? optionsOfKind(PLAIN_KIND.name, size) ?? { size };
}

function standsAlone(options: GenerateOptions): boolean {
  return offersIn(options).some((offer) => offer.standsAlone);
}

export function choosesClues(wish: Wish): boolean {
  const options = kindOptions(wish);
  return options.clues !== 'none' && !standsAlone(options);
}

export function extrasOf(wish: Wish): Extra[] {
  const options = kindOptions(wish);
  if (standsAlone(options)) return [];
  const inKind = offersIn(options);
  const isClueFree = options.clues !== 'none' && !inKind.some(({ clueKind }) => clueKind);
  return Object.entries(OFFERS).flatMap(([name, offer]) => {
    const [settings, isInKind] = [settingsOf(offer, wish.size), inKind.includes(offer)];
    const isOpen =
      settings.length > Number(isInKind) && !offer.standsAlone && (isClueFree || !offer.clueKind);
    return isOpen ? [{ name, offer, settings, isInKind }] : [];
  });
}

export function valueIn({ option }: Offer, setting: RuleOptions): unknown {
  return option && setting[option];
}

/** The setting that is in force, if the rule is on. */
export function settingOf(
  { also }: Wish,
  { name, offer, settings, isInKind }: Extra,
): RuleOptions | undefined {
  if (!also[name] && !isInKind) return undefined;
  return settings.find((setting) => valueIn(offer, setting) === also[name]) ?? settings[0];
}

function withRules(wish: Wish): GenerateOptions {
  const settings = extrasOf(wish).map((extra) => settingOf(wish, extra));
  return Object.assign(
    {},
    kindOptions(wish),
    ...settings,
    choosesClues(wish) && wish.allClues && { clues: 'all' },
  );
}

export function canLackGivens(wish: Wish): boolean {
  return choosesClues(wish) && levelsFor({ ...withRules(wish), givens: 'none' }).length > 0;
}

/** The level is the one wished for if there is such, and else the nearest below it. */
export function generateOptionsOf(wish: Wish): GenerateOptions & { level: Level } {
  const options: GenerateOptions = {
    ...withRules(wish),
    ...(wish.noGivens && canLackGivens(wish) && { givens: 'none' }),
  };
  const [levels, wished] = [levelsFor(options), LEVELS.indexOf(wish.rising ? wish.topLevel : wish.level)];
  return {
    ...options,
    level: levels.findLast((level) => LEVELS.indexOf(level) <= wished) ?? levels[0] ?? LEVELS[0],
  };
}

/** The levels of a book's chapters. They are among those of its smallest size. */
export function bookLevelsOf(wish: Wish): Level[] {
  const [first, last] = [false, true].map((rising) => generateOptionsOf({ ...wish, rising }).level);
  const isBetween = (level: Level): boolean =>
    LEVELS.indexOf(level) > LEVELS.indexOf(first) && LEVELS.indexOf(level) <= LEVELS.indexOf(last);
  return [first, ...levelsFor(generateOptionsOf(wish)).filter(isBetween)];
}

export function kindsWished(wish: Wish): Pick<Order, 'options' | 'sizes' | 'levels' | 'rising'> {
  const rising = wish.rising && !wish.book;
  const larger = sizesOf(wish.kind).filter((size) => size > wish.size && size <= wish.topSize);
  const sizes = [wish.size, ...larger].map((size) => generateOptionsOf({ ...wish, size, rising }));
  const levels = wish.book ? bookLevelsOf(wish) : [];
  return {
    options: sizes[0],
    rising,
    ...(sizes.length > 1 && { sizes }),
    ...(levels.length > 1 && { levels }),
  };
}
