// Looks names up in a language's prose of the rules.
import type { House } from '../data/house.ts';
import type { RuleMarking } from '../data/marking.ts';
import type { Kind } from './facts/kind.ts';
import type { ClueProse, RuleProse } from './rule-prose.ts';

/** The words of a puzzle that has no further rule. */
interface Basics<Name, Noun> {
  /** Its genre with clues, and without. */
  clued: string;
  unclued: string;
  counting: ClueProse;
  row: { noun: Noun; name(house: House): Name };
  column: { noun: Noun; name(house: House): Name };
}

export interface Rulebook<Name, Noun> {
  proseOf(rule: string): RuleProse<Name, Noun>;
  /** What clues mean under these rules. */
  clueProseOf(rules: readonly string[]): ClueProse;
  /** "row 3", "the falling diagonal". */
  houseName(house: House): Name;
  /** The word for a kind of house: "row", "box". */
  houseNoun(kind: string): Noun;
  markingName(marking: RuleMarking): Name;
  /** What a reader must know to find the houses that a text names. */
  legendsFor(text: string): string[];
  /** "Killer Sudoku", and the names of the rules that this leaves unsaid. */
  genreOf(kind: Omit<Kind, 'size'>): { genre: string; others: string[] };
}

export function rulebookOf<Name, Noun>(
  prose: Record<string, RuleProse<NoInfer<Name>, NoInfer<Noun>>>,
  basics: Basics<Name, Noun>,
): Rulebook<Name, Noun> {
  const houses = Object.values(prose).flatMap(({ house }) => house ?? []);
  const houseOf = (kind: string): Basics<Name, Noun>['row'] =>
    houses.find((house) => house.kind === kind) ?? basics[kind === 'row' ? 'row' : 'column'];
  return {
    proseOf: (rule) => prose[rule],
    clueProseOf: (rules) => rules.map((rule) => prose[rule].clue).find(Boolean) ?? basics.counting,
    houseName: (house) => houseOf(house.kind).name(house),
    houseNoun: (kind) => houseOf(kind).noun,
    markingName: (marking) => prose[marking.rule].marking?.name(marking) as Name,
    legendsFor: (text) => houses.flatMap(({ legend }) => (legend?.mention.test(text) ? legend.text : [])),
    genreOf({ rules, isClued }) {
      let genre = isClued ? basics.clued : basics.unclued;
      const others: string[] = [];
      // Stored data may come from a later release, with rules that are unknown here.
      for (const own of rules.flatMap((rule) => prose[rule] ?? [])) {
        const renamed = own.genre?.(genre, isClued);
        if (renamed) genre = renamed;
        else others.push(own.name);
      }
      return { genre, others };
    },
  };
}
