// Why the counts of a split puzzle's parts cannot be added up.
import { counted, listInWords, quoted } from '../names.ts';

interface PartPlace {
  index: number;
  total: number;
}

const MOST_PARTS_NAMED = 8;

/** People count parts from 1, as shards and the lines of a file do. */
const part = ({ index, total }: PartPlace): string => `part ${index + 1} of ${total}`;

function partsAre(indices: readonly number[], state: string): string[] {
  if (indices.length === 0) return [];
  const names = indices.slice(0, MOST_PARTS_NAMED).map((index) => String(index + 1));
  if (indices.length > names.length) names.push(`${indices.length - names.length} more`);
  return [indices.length === 1 ? `part ${names[0]} is ${state}` : `parts ${listInWords(names)} are ${state}`];
}

export const PART_ERRORS = {
  'part-unlabelled': () => 'this is not the count of a part: it has no valid "split"',
  'part-of-other-puzzle': (facts: PartPlace & { of: string; wanted: string }) =>
    `${part(facts)} belongs to puzzle ${quoted(facts.of)}, not to ${quoted(facts.wanted)}`,
  'part-of-other-split': (facts: PartPlace & { wanted: number }) =>
    `${part(facts)} belongs to another split than the first, which has ${counted(facts.wanted, 'part')}`,
  'part-uncounted': (facts: PartPlace) =>
    `${part(facts)} is a puzzle, not its count: put it through "count --json" first`,
  'part-count-malformed': (facts: PartPlace) =>
    `${part(facts)} has no count: "count" must be a string of digits, and "complete" true`,
  'part-repeated': (facts: PartPlace) => `${part(facts)} is repeated`,
  'no-parts': () => 'there are no counts to add',
  'parts-open': ({
    total,
    missing,
    unfinished,
  }: {
    total: number;
    missing: number[];
    unfinished: number[];
  }) =>
    `of ${counted(total, 'part')}, ${[...partsAre(missing, 'missing'), ...partsAre(unfinished, 'unfinished')].join(' and ')}`,
};
