// The words by which a title, a remark or a key gives away a rule. They state nothing, but must not go unremarked.
import type { Puzzle } from '../../data/puzzle.ts';
import { FOREIGN_RULES } from '../../model/key-names.ts';
import { PARTS } from '../rules.ts';

/** A word, and the part of its rule if that is one of ours. */
export type Mention = [word: string, part: (typeof PARTS)[number] | undefined];

const OURS = PARTS.map(({ mentions = '(?!)' }) => `(${mentions})`).join('|');
const OTHERS = `(?:${FOREIGN_RULES}|knight|off.by.one)s?|(?<=<)(?:clues?|constraints?|(?:cell|given)(?= ))`;
const SUDOKUS =
  '(?:miracle|cent(?:er|re).dot|colou?r|chess|nrc|offset|fortress|quadruple|no.touch)(?=.?sudoku)';
/** Any adjective of "Skyscrapers" is suspect: setters invent variants all the time. */
const ADJECTIVES = '[a-z]{2,20}(?= skyscraper)|(?<=skyscrapers with )[a-z]+';
const MENTION = new RegExp(`(?<![a-z])(?:${OURS}|${OTHERS}|${SUDOKUS}|${ADJECTIVES})(?![a-z])`, 'gi');
const HARMLESS =
  /^(?:\w+day|the|an?|of|in|for|and|to|my|our|this|daily|weekly|weekend|easy|medium|hard|expert|extreme|tricky|classic|standard|normal|plain|simple|small|large|big|new|first|next|solved?|play|more|some|sudoku|name|type|puzzles?|no|one|two|three|all|givens|clues|boxes|answers?|solutions?)$/i;

export const withoutAddresses = (text: string): string => text.slice(0, 2000).replace(/https?:\S+/g, '');
export const isLacking = ([, part]: Mention, puzzle: Puzzle): boolean => !part?.header(puzzle);

export function mentionsIn(text: string): Mention[] {
  return [...withoutAddresses(text).matchAll(MENTION)].flatMap((found): Mention[] => {
    const part = PARTS.find((_, at) => found[at + 1]);
    return HARMLESS.test(found[0]) ? [] : [[part ? found[0].toLowerCase() : found[0], part]];
  });
}
