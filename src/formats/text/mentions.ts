// How a title, a remark or a key gives away a rule, or holds numbers. It states nothing, but must not go unremarked.
import { tallestHeight } from '../../data/puzzle.ts';
import { FOREIGN_RULES } from '../../model/key-names.ts';
import { withEnglishLabels } from '../input/side-names.ts';
import type { Reading } from '../reading.ts';
import { PARTS } from '../rules.ts';

/** A word, and the part of its rule if that is one of ours. */
export type Mention = [word: string, part: (typeof PARTS)[number] | undefined];

const OURS = PARTS.map(({ mentions = '(?!)' }) => `(${mentions})`).join('|');
const NOT_DENIED = String.raw`(?<!\b(?:no|0) )(?:${OURS})(?!\W+(?:no\W*$|(?:off|false|0)\b))`;
const TAGS = '(?<=<)(?:clues?|constraints?|(?:cell|given)(?= ))';
const SUDOKUS = 'miracle|cent(?:er|re).dot|colou?r|chess|nrc|offset|fortress|quadruple|no.touch';
/** "(1-3)" or "digits 1 to 3" tells of parks, if the rows are longer. */
const HEIGHTS = String.raw`(?<=\(|(?:digits|numbers|heights|range)\W{1,3}(?:from )?)1 ?(?:to|[-~]) ?\d\d?(?!\d)`;
const GENRES = 'doppelblock|easy.as.abc|kakurasu|hitori|tents|magnets|numbered.rooms|sudokup';
const OTHERS = `(?:${FOREIGN_RULES}|${GENRES}|knight|off.by.one)s?|${HEIGHTS}|(?:${SUDOKUS})(?=.?sudoku)|${TAGS}`;
/** Any adjective of "Skyscrapers" is suspect, with a capital or in a title of two words: setters invent variants. */
const ADJECTIVES = String.raw`[a-z]{2,20}(?= (?:(?<=^\W*\w+ )skyscrapers?[\dx ():]*$|(s)kyscrapers?\b))|(?<=skyscrapers with )[a-z]+`;
/** Labelled sides are never read in these directions. */
const DIRECTIONS = /clockwise|reversed|right.to.left|bottom.to.top/i;
const SUSPECTS = [NOT_DENIED, OTHERS, DIRECTIONS.source, ADJECTIVES].join('|');
const MENTION = new RegExp(`(?<![a-z])(?:${SUSPECTS})(?![a-z])`, 'gi');
const HARMLESS =
  /^(?:\w+day|the|an?|of|in|for|and|to|my|our|this|daily|weekly|weekend|easy|medium|hard|expert|extreme|tricky|classic|standard|normal|plain|simple|small|large|big|mini|beginner|advanced|difficult|free|printable|another|class|random|sample|example|test|new|first|next|solved?|play|more|some|sudoku|name|type|puzzles?|no|one|two|three|all|givens|clues|boxes|answers?|solutions?)$/i;
const DATE_OR_SIZE = /\d{1,4}([-/.:])\d\d?\1\d{1,4}|\d\d:\d\d|\d+ ?[x×] ?\d+|\[\d+\]/gi;
/** Four small numbers, cells side by side, or the start of a packed row. */
const NUMBERS =
  /(?:(?<![\da-z])\d\d?(?!\d).*?){4}|(?:\s[\d.]\d?){3}(?!\S)|^\s*[\d.]\s+[\d.]|\d\.\.[\d.]{2}\d/i;
const GIVEN_IN_WORDS =
  /^(?=.*(?:cell\b|corner|cent(?:er|re)|row \d|r\dc\d)).*(?:\b(?:is|an?)|=) ?\d(?![\w×])/i;

const wordsOf = (text: string): string => text.slice(0, 2000).replace(/https?:\S+/g, '');

export function holdsNumbers(text: string): boolean {
  const words = wordsOf(text);
  const hasForeignSide = withEnglishLabels(words) !== words;
  return hasForeignSide || NUMBERS.test(words.replace(DATE_OR_SIZE, '')) || GIVEN_IN_WORDS.test(words);
}

export function mentionsIn(text: string): Mention[] {
  const words = wordsOf(text).replace(/\bsymbols\s*[:=].*|(?<![\w+/%=-])[\w+/%=-]{60,}/gi, '');
  // `matchAll` copies its pattern, which takes far longer than a search.
  if (!/\p{L}{2}|\(1/u.test(words) || words.search(MENTION) < 0) return [];
  return [...words.matchAll(MENTION)].flatMap((found): Mention[] => {
    const part = PARTS.find((_, at) => found[at + 1]);
    const isHarmless = HARMLESS.test(found[0]) || found.at(-1) === 's';
    return isHarmless ? [] : [[part ? found[0].toLowerCase() : found[0], part]];
  });
}

export function isLacking([word, part]: Mention, { puzzle, format }: Omit<Reading, 'warnings'>): boolean {
  if (puzzle.symbols?.includes(word)) return false;
  if (/^1\D/.test(word)) return !puzzle.symbols && Number(word.replace(/^1\D+/, '')) < tallestHeight(puzzle);
  return part ? !part.header(puzzle) : format === 'sides' || !DIRECTIONS.test(word);
}
