// Solo: the boxes' height and width, and a letter for each rule; then the givens, and the fields of the rules.
import type { Puzzle } from '../../data/puzzle.ts';
import { readingError } from '../../language/en/errors/reading.ts';
import { writingError } from '../../language/en/errors/writing.ts';
import { givensOf, puzzleOf } from '../flat.ts';
import type { Held } from '../format.ts';
import { checkedSize } from '../limits.ts';
import { keysWhere, PARTS, partsOf, replacesBoxes } from '../rules.ts';
import { type GameFormat, gameFormat, readRuns, writeRuns } from '../tatham.ts';

const MOST_FIELDS = 4;
const MOST_SYMBOLS = 31;

function read(parameters: string, description: string): Puzzle {
  const [, tall, wide, letters] = /^(\d{1,9})(?:x(\d{1,9}))?([a-z\d]*)$/.exec(parameters) ?? [];
  if (!tall) throw readingError('id-parameters', { text: parameters, game: 'Solo', example: '3x3' });
  const [cells, ...fields] = description.split(',');
  // To Solo, boxes one cell wide are the same as its letter for none.
  const isUnboxed = Number(wide) === 1 && fields.length > 0;
  const parts = PARTS.filter(
    (part) => part.solo && (letters.includes(part.solo.letter) || (isUnboxed && part.replacesBoxes)),
  );
  const hasBoxes = !parts.some((part) => part.replacesBoxes);
  const box: Puzzle['box'] = [Number(wide ?? (hasBoxes ? tall : 1)), Number(tall)];
  const size = checkedSize(box[0] * box[1]);
  const puzzle = { ...puzzleOf(size, [], readRuns(cells, size)), ...(hasBoxes && { box }) };
  const rules = parts.flatMap((part) => part.solo ?? []);
  const needed = rules.reduce((count, { fieldCount }) => count + fieldCount, 0);
  if (fields.length !== needed)
    throw readingError('id-parts', { count: fields.length + 1, needed: needed + 1 });
  for (const rule of rules) Object.assign(puzzle, rule.read(fields.splice(0, rule.fieldCount), size));
  return puzzle;
}

function dimensionsOf(puzzle: Puzzle): string {
  const { size, box } = puzzle;
  if (replacesBoxes(puzzle)) return String(size);
  if (!box) throw writingError('needs-boxes', { format: 'solo' });
  if (box.includes(1)) throw writingError('cannot-hold-boxes', { format: 'solo', box });
  return `${box[1]}x${box[0]}`;
}

function write(puzzle: Puzzle): string {
  const rules = partsOf(puzzle).flatMap((part) => part.solo ?? []);
  const parameters = dimensionsOf(puzzle) + rules.map(({ letter }) => letter).join('');
  const fields = [writeRuns(givensOf(puzzle).flat()), ...rules.flatMap((rule) => rule.write(puzzle))];
  return `${parameters}:${fields.join(',')}`;
}

function holds(puzzle: Puzzle): Held[] {
  const held: Held[] = ['givens', ...keysWhere(puzzle, (part) => part.solo)];
  return replacesBoxes(puzzle) ? held : [...held, 'box'];
}

function sizes(puzzle: Puzzle): [number, number] {
  const rules = partsOf(puzzle).flatMap((part) => part.solo ?? []);
  return [
    Math.max(2, ...rules.flatMap((rule) => rule.smallest ?? [])),
    Math.min(MOST_SYMBOLS, ...rules.flatMap((rule) => rule.largest ?? [])),
  ];
}

function fits(description: string): boolean {
  return !description.includes('/') && description.split(',').length <= MOST_FIELDS;
}

export const solo: GameFormat<'solo'> = gameFormat(
  { name: 'solo', holds, write },
  { title: 'Solo', fits, read, sizes },
);
