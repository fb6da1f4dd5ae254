// Words in a title, a comment or a remark that name a rule. If the puzzle lacks it, it may not be the one meant.
import type { Message } from '../../data/errors.ts';
import type { Puzzle } from '../../data/puzzle.ts';
import { readingWarning } from '../../language/en/errors/reading.ts';
import { FOREIGN_RULES } from '../../model/key-names.ts';
import { PARTS } from '../rules.ts';

const HARMLESS =
  /^(?:\w+day|the|an?|of|in|for|and|to|my|our|this|daily|weekly|weekend|easy|medium|hard|expert|extreme|tricky|classic|standard|normal|plain|simple|small|large|big|new|first|next|solved?|play|more|some|sudoku|name|type|puzzles?)$/i;
const OF_PARTS = PARTS.filter((part) => part.mentions);
/** Besides the known words, any adjective of "Skyscrapers" is suspect: setters invent variants all the time. */
const MENTION = new RegExp(
  String.raw`(?<![a-z])(?:${OF_PARTS.map(({ mentions }) => `(${mentions})`).join('|')}|(?:${FOREIGN_RULES})s?|(?<=<)(?:clue|constraint)s?)(?![a-z])|\b[a-z]{2,20}(?= skyscrapers?\b)`,
  'gi',
);

/** For each word, its warning about a puzzle that lacks the rule. */
export type Mentions = Map<string, (puzzle: Puzzle) => Message | undefined>;

export function addMentions(mentions: Mentions, text: string): Mentions {
  // Addresses name their pages as they like.
  for (const found of text
    .slice(0, 2000)
    .replace(/https?:\S+/g, '')
    .matchAll(MENTION)) {
    if (HARMLESS.test(found[0]) || mentions.size > 20) continue;
    const part = OF_PARTS.find((_, at) => found[at + 1]);
    const word = part ? found[0].toLowerCase() : found[0];
    mentions.set(word, (puzzle) => {
      if (part?.header(puzzle)) return undefined;
      if (part?.section) return readingWarning('section-missing', { word, section: part.section.name });
      return readingWarning('rule-mentioned', { word, isKnown: part !== undefined });
    });
  }
  return mentions;
}

export function mentionWarnings(mentions: Mentions, puzzle: Puzzle): Message[] {
  return [...mentions.values()].flatMap((warningFor) => warningFor(puzzle) ?? []).slice(0, 3);
}
