// What the parts of a puzzle are called, its rules, and how a grid breaks them. The game needs this from the start.
import type { Level } from '../../data/puzzle.ts';
import type { Kind } from '../facts/kind.ts';
import { cellName, cluePlace, listInWords } from './names.ts';
import { PICTURES } from './pictures.ts';
import { clueProseOf, genreOf, houseName, kindName, PLAIN, ruleTitle } from './rule-names.ts';
import { RULE_PARTS } from './rules/prose.generated.ts';
import { IN_BRIEF, IN_FULL } from './rules-in-words.ts';
import { refutation, supposition } from './suppositions.ts';
import { VIOLATIONS } from './violations.ts';

export default {
  /** What stands between two sentences. */
  space: ' ',
  cell: cellName,
  cluePlace,
  list: listInWords,
  house: houseName,
  level: (level: Level): string => level,
  kind: kindName,
  genre: (kind: Omit<Kind, 'size'>): string => genreOf(kind).genre,
  ruleTitle,
  clueProse: clueProseOf,
  plain: PLAIN,
  rules: RULE_PARTS,
  inFull: IN_FULL,
  inBrief: IN_BRIEF,
  violations: VIOLATIONS,
  pictures: PICTURES,
  supposition,
  refutation,
};
