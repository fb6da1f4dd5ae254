// A draft that tells all that it can about its solution, with the cuts that may thin it.
import type { Marking } from '../data/marking.ts';
import {
  type Cell,
  type Clue,
  type Grid,
  listGivens,
  type Mark,
  type Puzzle,
  SIDES,
} from '../data/puzzle.ts';
import { type Item, withItems, withoutItems } from '../model/items.ts';
import { writeMarkings } from '../model/markings.ts';
import type { Random } from '../model/random.ts';
import type { Markings } from '../model/rule.ts';
import { mayHaveClueAt, RULES, type RuleId, rowsToFill } from '../model/rules.ts';
import { readingsOf, stripValues } from '../model/sight.ts';
import type { Loosening } from './maker.ts';
import { middleOf, Pattern, placeOfItem } from './pattern.ts';
import { ceilingOf, hasFreeGivens, type Plan } from './plan.ts';
import { type Cut, itemsIn, type Thinned } from './thin.ts';

export function markingsOfRule(rule: RuleId): Markings {
  return RULES.find(({ id }) => id === rule)?.markings as Markings;
}

function remarked(draft: Puzzle, rule: RuleId, markings: readonly Marking[]): Puzzle {
  return { ...draft, ...writeMarkings(markingsOfRule(rule), markings, draft.size) };
}

class ItemCut implements Cut {
  readonly items: readonly Item[];

  constructor(items: readonly Item[]) {
    this.items = items;
  }

  make(draft: Puzzle): Puzzle {
    return withoutItems(draft, this.items);
  }

  undo(draft: Puzzle): Puzzle {
    return withItems(draft, this.items);
  }
}

const itemCut = (group: readonly Item[]): Cut => new ItemCut(group);

function markingCut(rule: RuleId, group: readonly Marking[]): Cut {
  const { list } = markingsOfRule(rule);
  const places = group.map(({ cells }) => middleOf(cells));
  const isOther = ({ cells }: Marking): boolean => {
    const { row, col } = middleOf(cells);
    return !places.some((place) => place.row === row && place.col === col);
  };
  return {
    make: (draft) => remarked(draft, rule, list(draft).filter(isOther)),
    undo: (draft) => remarked(draft, rule, [...list(draft), ...group]),
  };
}

function looseningCut(rule: RuleId, group: readonly Loosening[]): Cut {
  return {
    make(draft) {
      const before: readonly Marking[] = markingsOfRule(rule).list(draft);
      let after: typeof before | undefined = before;
      for (const { apply } of group) after &&= apply(after);
      return after && after !== before ? remarked(draft, rule, after) : undefined;
    },
  };
}

/** Takes away the markings that have grown out of these, if one of them still starts there. */
function grownCut(rule: RuleId, group: readonly Marking[]): Cut {
  const isSeed = ({ row, col }: Cell): boolean =>
    group.some(({ cells: [first] }) => first.row === row && first.col === col);
  return {
    make(draft) {
      const all = markingsOfRule(rule).list(draft);
      const others = all.filter(({ cells }) => !cells.some(isSeed));
      return all.some(({ cells }) => isSeed(cells[0])) ? remarked(draft, rule, others) : undefined;
    },
  };
}

/** Drafts under one set of rules, whose houses have been laid out. */
export class Drafter {
  private readonly plan: Plan;
  private readonly rules: Puzzle;
  private readonly random: Random;
  private readonly pattern: Pattern;
  /** Where a line meets several clues, which to give. It stays while the solution is searched for. */
  private readonly choices = new Map<string, number>();

  constructor(plan: Plan, rules: Puzzle, random: Random) {
    this.plan = plan;
    this.rules = rules;
    this.random = random;
    this.pattern = new Pattern(rules.size, plan.symmetry);
  }

  /** With every clue and marking, and no givens but the theme's. */
  withoutFreeGivens(solution: Grid): Puzzle {
    const { theme } = this.plan;
    const givens = theme ? this.givensOf(solution).filter((given) => theme.requires(given)) : [];
    let draft = withItems(this.rules, [...this.clueGroups(solution).flat(), ...givens]);
    for (const { rule, markingsOf } of this.plan.makers) {
      if (markingsOf) draft = remarked(draft, rule, this.markingGroups(markingsOf(solution)).flat());
    }
    return draft;
  }

  /** Givens are offered for cutting first, so that the clues and markings carry the puzzle. */
  full(solution: Grid): Thinned {
    const { plan, rules, random } = this;
    const givens = this.itemGroups(this.givensOf(solution));
    const isFree = (group: Item[]): boolean => !plan.theme?.requires(group[0]);
    const clues = this.clueGroups(solution);
    const rows = rowsToFill(rules);
    const first = [true, false].flatMap((isToFill) =>
      random.shuffled(givens.filter(isFree).filter((group) => group[0].row < rows === isToFill)).map(itemCut),
    );
    const last = plan.clues === 'few' && rows === rules.size ? clues.filter(isFree).map(itemCut) : [];
    let puzzle = withItems(rules, itemsIn([...clues, ...givens]));
    for (const { rule, markingsOf, share = 1, loosenings } of plan.makers) {
      if (!markingsOf) continue;
      const all = random.shuffled(this.markingGroups(markingsOf(solution)));
      const groups = hasFreeGivens(plan) ? all.slice(0, Math.ceil(share * all.length)) : all;
      puzzle = remarked(puzzle, rule, groups.flat());
      if (!loosenings) last.push(...groups.map((group) => markingCut(rule, group)));
      // Loosened markings cover the board, unless there are clues to share the work.
      else if (plan.clues !== 'none') last.push(...groups.map((group) => grownCut(rule, group)));
      for (const round of loosenings?.(solution, ceilingOf(plan), random) ?? []) {
        first.push(...random.shuffled(this.markingGroups(round)).map((group) => looseningCut(rule, group)));
      }
    }
    return { puzzle, cuts: [...first, ...random.shuffled(last)] };
  }

  private givensOf(solution: Grid): Mark[] {
    const { givens, theme } = this.plan;
    const all = givens === 'none' ? [] : listGivens({ size: this.rules.size, givens: solution });
    return theme?.isClosed ? all.filter((given) => theme.requires(given)) : all;
  }

  private itemGroups<T extends Item>(items: readonly T[]): T[][] {
    return this.pattern.groups(items, (item) => placeOfItem(item, this.rules.size));
  }

  private markingGroups<T extends Pick<Marking, 'cells'>>(things: readonly T[]): T[][] {
    return this.pattern.groups(things, ({ cells }) => middleOf(cells));
  }

  private clueGroups(solution: Grid): Clue[][] {
    const { plan, rules } = this;
    if (plan.clues === 'none') return [];
    const clues: Clue[] = [];
    for (const side of SIDES) {
      for (let index = 0; index < rules.size; index++) {
        const readings = readingsOf(stripValues(solution, side, index), rules).filter(
          (value) => plan.theme?.allows({ side, index, value }) ?? true,
        );
        const value = readings[readings.length > 1 ? this.choiceAt(side + index) % readings.length : 0];
        if (value && mayHaveClueAt(rules, side, index)) clues.push({ side, index, value });
      }
    }
    return this.itemGroups(clues);
  }

  private choiceAt(place: string): number {
    const choice = this.choices.get(place) ?? this.random.next();
    this.choices.set(place, choice);
    return choice;
  }
}
