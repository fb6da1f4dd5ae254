import { type Grid, hasClues, PARK, type Puzzle } from '../../data/puzzle.ts';
import { linkError } from '../../language/en/errors/links.ts';
import { inRows } from '../flat.ts';
import { checkedSize } from '../limits.ts';
import type { Reading, Stated } from '../reading.ts';
import { PARTS } from '../rules.ts';
import { cellsOf, isCell, Numbers } from './board.ts';
import { readingOf, statedIn } from './caption.ts';
import { usualRegions } from './fpuzzles-write.ts';
import { outlinedRule } from './outlines.ts';
import { asFields, asList, asText, jsonIn, lzUnpacked } from './packing.ts';
import { pointNamed, Sheet, writtenIn } from './sheet.ts';

/** Settings of the editor and of its solver. */
const SETTINGS = ['highlightConflicts', 'disabledlogic', 'truecandidatesoptions'];
/** A cell's keys that are read here, or are only a player's work. */
const CELL_KEYS = ['value', 'given', 'region', 'centerPencilMarks', 'cornerPencilMarks', 'highlight'];
/** SudokuPad takes these from the label of a cage. */
const LABELLED = /^(title|author|rules|solution|msgcorrect): *(.*)$/s;
const NO_REGION = -1;
const BLACK = /^(?:#000(?:000)?)?$/;

function sheetIn(packed: string): Sheet {
  const { size: found, grid: rows, ...fields } = asFields(jsonIn(lzUnpacked(packed)));
  const grid = asList(rows).map((row) => asList(row).map(asFields));
  const size = checkedSize(grid.length);
  if (Number(found ?? size) !== size || grid.some(({ length }) => length !== size))
    throw linkError('link-board');
  for (const key of SETTINGS) delete fields[key];
  return new Sheet(size, grid, fields);
}

function takeWords(sheet: Sheet): Record<string, unknown> {
  const labelled = sheet.take('cage', ({ value }) => LABELLED.exec(asText(value))?.slice(1));
  const found = (name: string, key: string = name): unknown[] => {
    const value = sheet.fields[key];
    delete sheet.fields[key];
    return [value, ...labelled.flatMap(([label, text]) => (label === name ? [text] : []))].filter(Boolean);
  };
  const [[title], [author], [solution]] = [found('title'), found('author'), found('solution')];
  return { title, author, solution, rules: found('rules', 'ruleset').map(asText).join('\n') };
}

/** `isDrawing` if some clue is only a text, which any rule could have put there. */
function takeNumbers(sheet: Sheet): { puzzle: Puzzle; isDrawing: boolean } {
  const numbers = new Numbers(sheet.size);
  for (const point of cellsOf(sheet.size)) {
    const { value, given } = sheet.grid[point.row][point.col];
    if (given && value && !numbers.add({ point, text: asText(value) }))
      throw linkError('link-mark', { mark: 'text', text: value, cell: point });
  }
  sheet.take(
    'skyscraper',
    ({ cell, value }) => !value || numbers.add({ point: pointNamed(cell), text: asText(value) }),
  );
  const declared = JSON.stringify(numbers.puzzle());
  sheet.take('text', (item) => {
    const written = writtenIn(item);
    // Givens have a place of their own, so a number that is only drawn in a cell means something else. So does colour.
    const isColoured = !item.fromConstraint && !BLACK.test(asText(item.fontC));
    if (written && /\d/.test(written.text) && (isColoured || isCell(sheet.size, written.point))) return false;
    // The extension draws a tower behind each of its clues.
    return written && (/^▯?$/.test(written.text) || numbers.add(written));
  });
  const puzzle = numbers.puzzle();
  return { puzzle, isDrawing: hasClues(puzzle) && JSON.stringify(puzzle) !== declared };
}

function regionsIn({ size, grid }: Sheet): Grid {
  return usualRegions(size).map((usual, row) =>
    usual.map((label, col) => {
      const { region = label } = grid[row][col];
      return (region === null ? NO_REGION : Number(region)) + 1;
    }),
  );
}

/** A list or a text. What is no height is a blank. */
function answerIn(solution: unknown, size: number): Grid | undefined {
  const text = asText(solution);
  const cells = Array.isArray(solution) ? solution.map(asText) : text.split(text.includes(',') ? ',' : '');
  const values = cells.map((cell) => (/^x$/i.test(cell) ? PARK : Number(cell) || 0));
  return values.length === size * size && values.some(Boolean) ? inRows(values, size) : undefined;
}

export function readFpuzzles(format: string, packed: string, above: Stated): Reading {
  const sheet = sheetIn(packed);
  const { title, author, rules, solution } = takeWords(sheet);
  const caption = { title: asText(title), author: asText(author), rules: asText(rules) };
  const { puzzle, isDrawing } = takeNumbers(sheet);
  const regions = regionsIn(sheet);
  for (const cell of sheet.grid.flat()) for (const key of CELL_KEYS) delete cell[key];
  const stated = statedIn(caption, above);
  const found = PARTS.map(({ links }) => links?.fpuzzles?.read(sheet, stated));
  sheet.refuseLeftovers();
  Object.assign(puzzle, outlinedRule(regions), ...found);
  return readingOf({ format, puzzle, caption, answer: answerIn(solution, sheet.size), isDrawing }, above);
}
