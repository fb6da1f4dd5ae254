// What the parts of a puzzle are called, its rules, and how a grid breaks them.
import type { DescribingWords } from '../shapes.ts';
import { cellName, cluePlace, LEVEL_NAMES, listInWords } from './names.ts';
import { PICTURES } from './pictures.ts';
import { clueProseOf, genreOf, houseName, kindName, PLAIN, ruleTitle } from './rule-names.ts';
import { RULE_PARTS } from './rules/prose.generated.ts';
import { IN_BRIEF, IN_FULL } from './rules-in-words.ts';
import { refutation, supposition } from './suppositions.ts';
import { VIOLATIONS } from './violations.ts';

export default {
  space: ' ',
  cell: cellName,
  cluePlace,
  list: listInWords,
  house: houseName,
  level: (level) => LEVEL_NAMES[level],
  kind: kindName,
  genre: (kind) => genreOf(kind).genre,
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
} satisfies DescribingWords;
