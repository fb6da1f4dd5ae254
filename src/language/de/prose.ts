import type { RuleProse } from '../rule-prose.ts';
import type { Name, Noun } from './grammar.ts';

/** A house's `every` is a whole dative, "jedem Block", and a clue's `tells` follows "gibt an,". */
export type Prose = RuleProse<Name, Noun>;
