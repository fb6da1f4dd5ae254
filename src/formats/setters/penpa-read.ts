import { type Cell, emptyGrid, type Grid, PARK, type Puzzle } from '../../data/puzzle.ts';
import { linkError } from '../../language/en/errors/links.ts';
import { checkedSize } from '../limits.ts';
import type { Reading, Stated } from '../reading.ts';
import { PARTS } from '../rules.ts';
import { areasOf, between, cellsBeside, cellsOf, isCell, Numbers, nameOf } from './board.ts';
import { readingOf, statedIn } from './caption.ts';
import { type Canvas, Drawing, indexOf, type PenpaMark, pointAt } from './drawing.ts';
import { outlinedRule } from './outlines.ts';
import { asFields, asList, asText, inflated, jsonIn } from './packing.ts';
import { unescaped, unpackedLines } from './penpa-text.ts';

/** Where things are among the lines, and among the settings in the first. */
const LINE = { layers: 3, cells: 5, tags: 17 };
const SETTING = { turn: 4, title: 15, author: 16, rules: 18, severalAnswers: 20, background: 21 };
/** Any other tag names a kind of puzzle that is not ours. */
const KNOWN_TAGS = /^(?:skyscrapers|classic|latin|irregular|evenodd|killer|noconflict)$/;
const BLACK = 1;
const PLAIN_TEXT_SIZES = ['1', '5', '6', '10'];
const THICK_STYLES: unknown[] = [2, 21];

/** The board is whichever cells of the canvas have lines around them. Each is listed by its step from the last. */
function boardIn(settings: readonly string[], line: string): { size: number; canvas: Canvas } {
  const [shape, width, height] = settings;
  const isUpright = String(settings.slice(SETTING.turn, SETTING.turn + 3)) === '0,1,1';
  if (shape !== 'square' && shape !== 'sudoku') throw linkError('link-board');
  if (!isUpright) throw linkError('link-turned');
  let index = 0;
  const indices = asList(jsonIn(line)).map((step) => (index += Number(step)));
  indices.sort((a, b) => a - b);
  const whole = { width: Number(width), height: Number(height), origin: { row: 0, col: 0 } };
  const canvas = { ...whole, origin: pointAt(whole, indices[0]) };
  if (!Number.isInteger(Math.sqrt(indices.length))) throw linkError('link-board');
  const size = checkedSize(Math.sqrt(indices.length));
  if (cellsOf(size).some((cell, at) => indexOf(canvas, cell) !== indices[at])) throw linkError('link-board');
  return { size, canvas };
}

function takeNumbers(drawing: Drawing): Puzzle {
  const numbers = new Numbers(drawing.size);
  const isBlank = ({ value }: PenpaMark): boolean =>
    typeof asList(value)[0] !== 'object' && !asText(asList(value)[0]);
  drawing.take('number', isBlank);
  drawing.take('numberS', isBlank);
  drawing.take('number', ({ points: [point], value }) => {
    const [text, style, textSize] = asList(value);
    return (
      style === BLACK &&
      PLAIN_TEXT_SIZES.includes(asText(textSize)) &&
      numbers.add({ point, text: asText(text) })
    );
  });
  return numbers.puzzle();
}

function takeAreas(drawing: Drawing): Grid {
  const { size } = drawing;
  const isOnFrame = ({ row, col }: Cell): boolean =>
    [-0.5, 0.5].some(
      (half) => isCell(size, { row: row + half, col }) || isCell(size, { row, col: col + half }),
    );
  const edgeOf = ({ points: [from, to], value }: PenpaMark): Cell | false =>
    THICK_STYLES.includes(value) &&
    to !== undefined &&
    Math.abs(from.row - to.row) + Math.abs(from.col - to.col) === 1 &&
    between(from, to);
  const walls = new Set(
    drawing
      .on('lineE')
      .flatMap((mark) => edgeOf(mark) || [])
      .map(nameOf),
  );
  const labels = areasOf(size, (a, b) => !walls.has(nameOf(between(a, b))));
  // A line that parts no areas means something else, so it is left.
  drawing.take('lineE', (mark) => {
    const edge = edgeOf(mark);
    const [a, b] = (edge && cellsBeside(size, edge)) || [];
    return a && b ? labels[a.row][a.col] !== labels[b.row][b.col] : edge && isOnFrame(edge);
  });
  return labels;
}

/** An answer that has shading, lines or shapes too is of another kind of puzzle. */
function answerIn(base64: string, size: number, canvas: Canvas): Grid {
  const lists = asList(jsonIn(inflated(base64))).map(asList);
  const [entries = []] = lists.splice(4, 1);
  if (lists.some(({ length }) => length > 0)) throw linkError('link-answer');
  const answer = emptyGrid(size);
  for (const entry of entries) {
    const [index, text = ''] = asText(entry).split(',');
    const cell = pointAt(canvas, Number(index));
    if (!isCell(size, cell) || !/^(?:[1-9]\d*|x)$/i.test(text)) throw linkError('link-answer');
    answer[cell.row][cell.col] = Number(text) || PARK;
  }
  return answer;
}

/** Takes the values of the link's `p` and `a`. */
export function readPenpa(packed: string, packedAnswer: string | undefined, above: Stated): Reading {
  const lines = unpackedLines(packed);
  if (lines.length <= LINE.cells) throw linkError('link-damaged');
  const settings = lines[0].split(',');
  const { size, canvas } = boardIn(settings, lines[LINE.cells]);
  const tags = asList(jsonIn(lines[LINE.tags] || '[]') ?? []).map(asText);
  const name = tags.find((tag) => !KNOWN_TAGS.test(tag));
  if (name) throw linkError('link-rule', { name });
  const background = settings[SETTING.background];
  if (background && asFields(jsonIn(inflated(background))).url)
    throw linkError('link-mark', { mark: 'picture' });

  const caption = {
    title: unescaped(settings[SETTING.title]).replace(/^Title:\s?/, ''),
    author: unescaped(settings[SETTING.author]).replace(/^Author:\s?/, ''),
    rules: unescaped(settings[SETTING.rules]),
  };
  const stated = statedIn(caption, above);
  const drawing = Drawing.fromLayers(size, canvas, asFields(jsonIn(lines[LINE.layers])));
  const puzzle = takeNumbers(drawing);
  const areas = takeAreas(drawing);
  const rules = PARTS.map(({ links }) => links?.penpa?.read(drawing, stated));
  drawing.refuseLeftovers();
  Object.assign(puzzle, outlinedRule(areas), ...rules);

  const hasAnswer = packedAnswer && settings[SETTING.severalAnswers] !== 'true';
  const answer = hasAnswer ? answerIn(packedAnswer, size, canvas) : undefined;
  const kinds = tags.filter((tag) => tag !== 'noconflict');
  return readingOf({ format: 'penpa', puzzle, caption, tags: kinds, answer, isDrawing: true }, above);
}
