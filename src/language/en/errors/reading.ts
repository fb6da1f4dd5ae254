// What goes wrong, and what has to be assumed, in reading and writing a puzzle's text.
import type { Message } from '../../../data/errors.ts';
import type { Cell, Side } from '../../../data/puzzle.ts';
import { printable } from '../../../data/symbols.ts';
import { errorsOf, messagesOf } from '../../catalogue.ts';
import { cellName, counted, listInWords, quoted } from '../names.ts';

type Order = 'clockwise' | 'tblr' | 'trbl';
type Box = readonly [width: number, height: number];

/** How a front end names each reading option, with a value or without, to follow "use" or "give". */
export interface OptionNames {
  order(order?: Order): string;
  format(name?: string): string;
  symbols(alphabet?: string): string;
}

export interface BetterOrder {
  order: Order;
  status: 'unique' | 'multiple' | 'unknown';
}

const ORDERS: Record<Order, string> = {
  clockwise: 'clockwise order (top, right, then bottom and left reversed)',
  tblr: 'tblr order (top, bottom, left, right)',
  trbl: 'trbl order (top, right, bottom, left, none reversed)',
};
const SOLUTIONS = { unique: 'has exactly one', multiple: 'has several', unknown: 'may have one' };
const FILE_KINDS = {
  xml: 'XML',
  html: 'a web page',
  code: 'source code',
  json: 'JSON',
  numbers: 'a table of numbers',
  words: 'ordinary text',
};
const BINARY_KINDS = {
  archive: 'a workbook or an archive; from a spreadsheet, save the puzzle as CSV',
  pdf: 'a PDF; type or paste the puzzle instead',
  picture: 'a picture, not text',
  unknown: 'binary data; from a spreadsheet, save the puzzle as CSV',
};
const MARK_CORNERS = 'to settle it, put "." in its four corners';

export type FileKind = keyof typeof FILE_KINDS;
export type BinaryKind = keyof typeof BINARY_KINDS;

const square = (size: number): string => `${size}×${size}`;
const boxes = ([width, height]: Box): string => `${width} wide and ${height} tall`;

/** The sentences that advise an option. With its own names for the options, a front end gets its `Rewording`. */
export function readingWords(option: OptionNames) {
  return {
    'order-assumed': ({ order, maybeSudoku }: { order: Order; maybeSudoku: boolean }) => {
      const others = (Object.keys(ORDERS) as Order[]).filter((other) => other !== order);
      const choice = listInWords(others.map(option.order), 'or');
      const sudoku = maybeSudoku ? `, or ${option.format('sudoku')} for a 4×4 Sudoku` : '';
      return `read as a clue list in ${ORDERS[order]}; use ${choice} for another${sudoku}`;
    },
    'better-order': (facts: { order: Order; has: 'unsolvable' | 'multiple'; better: BetterOrder[] }) => {
      const here = facts.has === 'unsolvable' ? 'no solution' : 'several solutions';
      const better = facts.better.map(
        ({ order, status }) => `in ${ORDERS[order]} it ${SOLUTIONS[status]}: use ${option.order(order)}`,
      );
      return `in ${facts.order} order the list has ${here}, but ${better.join('; and ')}`;
    },
    'not-square': ({ height, width, title }: { height: number; width: number; title?: [number, string] }) =>
      [
        `${counted(height, 'row')} of ${counted(width, 'cell')} make neither a grid nor a frame of clues, which are both square`,
        ...(height === 4
          ? [`if these are the four sides, label them ("top: …") or give ${option.order()}`]
          : []),
        ...(title ? [`${quoted(title[1])} in line ${title[0]} was taken for a title, not a row`] : []),
      ].join('; '),
    'grid-or-lists': ({ size }: { size: number }) =>
      `${size} lines of ${size} numbers were read as one grid; if they are ${size === 4 ? 'the four sides of a puzzle' : `${size} clue lists`}, give ${option.order()}`,
    'frame-or-sudoku': ({ size }: { size: number }) =>
      `read as a ${square(size)} in its frame of clues, since the corners are blank and nothing is above ${size}; use ${option.format('sudoku')} for a ${square(size + 2)} Sudoku`,
    'format-mismatch': ({ found, asked }: { found: string; asked: string }) =>
      `this is in the ${found} format, but ${option.format()} asks for ${asked}`,
    'not-a-height': ({ cell, at }: { cell: string; at: Cell }) =>
      `${quoted(cell)} in ${cellName(at)} is not a height; if it is a symbol, list them with ${option.symbols()}`,
    'alphabet-assumed': ({ alphabet }: { alphabet: string }) =>
      `read with the symbols ${alphabet}; use ${option.symbols()} for others`,
    'several-alphabets': ({ alphabets }: { alphabets: string[] }) =>
      `the cells fit more than one alphabet: choose with ${listInWords(alphabets.map(option.symbols), 'or')}`,
  };
}

const OPTIONS = {
  'unknown-format': ({ name, known }: { name: unknown; known: readonly string[] }) =>
    `the format is ${quoted(name)}, but must be ${listInWords(known, 'or')}`,
  'format-against-order': ({ format, order }: { format: string; order: Order }) =>
    `the format ${format} and the order ${order} contradict each other`,
  'input-not-text': ({ value }: { value: unknown }) => `the input is ${quoted(value)}, but must be text`,
  'symbols-not-text': ({ value }: { value: unknown }) =>
    `symbols is ${quoted(value)}, but must be text or a list of strings`,
};

const FILES = {
  'empty-input': ({ hasComments }: { hasComments: boolean }) =>
    `the input is empty${hasComments ? ' but for comments' : ''}: it holds no puzzle`,
  'binary-file': ({ kind }: { kind: BinaryKind }) => `this is not a text file, but ${BINARY_KINDS[kind]}`,
  'dimacs-not-read': () => 'DIMACS is written, but not read',
  'unreadable-file': ({
    seems,
    cause,
    givenUpAt,
  }: {
    seems: FileKind;
    cause?: Message;
    givenUpAt?: number;
  }) =>
    `this seems to be ${FILE_KINDS[seems]}, and no puzzle ${givenUpAt ? `up to line ${givenUpAt}` : 'in it'} could be read${cause ? `: ${cause.text}` : ''}`,
  'partly-read-file': ({ seems, cause }: { seems: FileKind; cause: Message }) =>
    `this seems to be ${FILE_KINDS[seems]}, and not all of it could be read, so paste only the puzzle; the first fault: ${cause.text}`,
  'record-too-long': () => 'this record is longer than the limit of 1,000,000 characters',
  'nested-too-deep': ({ limit }: { limit: number }) =>
    `brackets are nested deeper than the limit of ${limit}`,
  'wrapped-too-deep': () => 'the puzzle is nested in too many lists, strings or addresses',
  'size-out-of-range': ({ size, limit }: { size: number; limit: number }) =>
    `the size is ${size}, but must be from 1 to ${limit}`,
  'unknown-text': ({ text }: { text: string }) => `${quoted(text)} is not a puzzle in any known format`,
  'rounded-by-spreadsheet': ({ text }: { text: string }) =>
    `a spreadsheet has rounded this puzzle to ${quoted(text)}: store it as text`,
  'several-in-line': () => 'the line holds several puzzles: give each a line of its own',
};

const HEADINGS = {
  'header-without-puzzle': () => 'no puzzle follows this header: it belongs above its puzzle',
  'header-size': ({ found, size, header }: { found: number; size: number; header: number }) =>
    `the puzzle is ${square(found)}, but line ${header} says ${square(size)}`,
  'comment-as-rule': ({ header }: { header: number }) =>
    `the comment in line ${header} was applied as a rule`,
  'header-reused': () => 'the rules in a header line were also applied to later puzzles',
  'rule-mentioned': ({ word, isKnown, section }: { word: string; isKnown: boolean; section?: string }) => {
    const advice = section
      ? `: it needs a "${section}:" section below the grid`
      : '; rules go on a line of their own, such as "1 park, diagonals, sums"';
    return `the title mentions ${quoted(word)}, which was not applied as a rule${isKnown ? advice : ''}`;
  },
  'rule-below-puzzle': ({ word }: { word: string }) =>
    `${quoted(word)} is mentioned after the puzzle, and was not applied as a rule`,
  'numbers-left-out': ({ title }: { title: number }) =>
    `line ${title} was passed over as a title, so its numbers are no part of any puzzle`,
  'title-before-json': ({ title }: { title: number }) =>
    `line ${title} is not JSON, and was passed over as a title`,
  'section-without-grid': () => 'this section belongs right below the rows of its puzzle',
  'section-twice': ({ section }: { section: string }) => `the ${section} section is given twice`,
  'section-rows': ({ count, size }: { count: number; size: number }) =>
    `the section has ${counted(count, 'row')}, but a ${square(size)} needs ${size}`,
  'section-mark': ({ cell, example }: { cell: string; example: string }) =>
    `${quoted(cell)} does not belong in this section, whose marks look like ${example}`,
};

const BRACKETS = {
  'bracket-not-closed': ({ isObject }: { isObject: boolean }) =>
    `the ${isObject ? 'JSON object' : 'list'} that starts here is cut off: a bracket is never closed`,
  'text-after-bracket': ({ text }: { text: string }) => `${quoted(text)} follows the closing bracket`,
  'not-a-list': ({ text }: { text: string }) => `${quoted(text)} is not a list of numbers or of puzzles`,
  'json-syntax': ({ detail }: { detail: string }) => `this is not valid JSON: ${printable(detail)}`,
  'json-without-start': ({ text }: { text: string }) =>
    `${quoted(text)} is not valid JSON: its start is missing`,
  'json-scalar': ({ text }: { text: string }) =>
    `a puzzle is an object with a "size", not ${printable(text)}`,
  'json-key-twice': ({ key }: { key: string }) => `the key ${quoted(key)} appears twice`,
  'json-sides-nested': () =>
    'unknown key "clues": move "top", "bottom", "left" and "right" out of it, beside "size"',
  'json-side-twice': ({ key, side }: { key: string; side: Side }) =>
    `the ${side} side is given twice, once as ${quoted(key)}`,
  'json-keys-differ': ({ key }: { key: string }) =>
    `${quoted(key)} has one value in the puzzle, and another in the object around it`,
  'json-key-left-out': ({ key }: { key: string }) =>
    `the key ${quoted(key)} may hold part of the puzzle, but was not read`,
  'json-puzzle-left-out': ({ key }: { key: string }) =>
    `the key ${quoted(key)} seems to hold another puzzle, but only those in "puzzles" were read`,
  'json-key-mentions': ({ key, word }: { key: string; word: string }) =>
    `the key ${quoted(key)} mentions ${quoted(word)}, which was not applied as a rule`,
  'json-without-box': () => 'read with no boxes; for a Sudoku, add a key such as "box": [3, 3]',
};

const ROWS = {
  'row-width': ({ count, width }: { count: number; width: number }) => {
    const gap = Math.abs(count - width);
    return `this row is ${gap === 1 ? 'one cell' : `${gap} cells`} ${count < width ? 'short' : 'too long'}: it has ${count}, but needs ${width}`;
  },
  'corner-not-blank': ({ cell }: { cell: string }) =>
    `a corner of the frame holds ${quoted(cell)}, but must be blank`,
  'not-a-clue': ({ cell }: { cell: string }) =>
    `${quoted(cell)} is not a clue: a clue is a whole number, or 0 or "." for none`,
  'not-a-symbol': ({ cell, at }: { cell: string; at: Cell }) =>
    `${quoted(cell)} in ${cellName(at)} is not one of the symbols`,
  'cross-unclear': () =>
    'x marks a park: say how many each row has in a line above the grid, such as "1 park"',
  'cross-as-park': () => 'each x was read as a park',
  'cross-as-blank': () => 'each x was read as a blank; for parks, put a line such as "1 park" above',
  'clues-off-columns': ({ count, size }: { count: number; size: number }) =>
    `this line has ${counted(count, 'clue')} for ${size} columns and does not line up with them: write "." for a missing clue`,
  'no-clue-line': ({ sides }: { sides: Side[] }) =>
    `the frame has no line of ${listInWords(sides, 'or')} clues`,
  'gaps-as-blanks': () => 'gaps were read as blanks, by the column that each number stands in',
  'spaces-as-blanks': () => 'spaces were read as blanks, by the position of each digit',
  'boxes-drawn': ({ box }: { box: Box }) =>
    `the lines inside the frame were read as Sudoku boxes, ${boxes(box)}`,
  'walls-left-out': () => 'the bars differ from row to row, and the areas that they mark were not read',
  'boxes-assumed': ({ size, box }: { size: number; box?: Box }) => {
    if (!box) return `read as the cells of one ${square(size)} grid, with no clues and no boxes`;
    const turned = `; for other boxes, put a line such as "boxes ${box[1]}x${box[0]}" above it`;
    return `read as the cells of one ${square(size)} Sudoku with boxes ${boxes(box)}${box[0] === box[1] ? '' : turned}`;
  },
  'two-sides-only': () =>
    'the first row and column were read as the top and left clues; the other sides have none',
  'numbering-left-out': () => 'numbers that count the columns or the rows were left out',
  'stacked-puzzles': ({ height }: { height: number }) =>
    `no blank line separates the puzzles, so each was taken to be ${height} rows`,
  'rows-filled-up': () =>
    'the rows differ in length, so the shorter ones were filled with blanks on the right',
  'corners-uneven': () =>
    'the top and bottom rows differ in length, so the shorter was read as having no corners',
  'empty-header-kept': () => "the table's empty header was read as the puzzle's first row",
  'margin-unclear': () =>
    `empty rows or columns at the edge leave it open where the puzzle starts; ${MARK_CORNERS}`,
  'margin-assumed': ({ size }: { size: number }) =>
    `the puzzle was taken to fill ${size} rows and ${size} columns of the sheet; ${MARK_CORNERS}`,
  'empty-rows-left-out': () => 'empty rows inside the puzzle were left out',
  'sudoku-or-cut-frame': () =>
    'no cell holds a 9: if this is an 8×8 in its frame of clues, put "." in its four corners',
  'pencil-marks': () =>
    "read as pencil marks: a lone digit is a given, and several are the player's notes, which rule nothing out",
  'list-length': ({ count }: { count: number }) => {
    const fewer = count - (count % 4);
    const nearest = [fewer, fewer + 4].filter(Boolean).map((clues) => `a ${square(clues / 4)} has ${clues}`);
    return `${counted(count, 'clue')} cannot make four sides of equal length: ${listInWords(nearest)}`;
  },
  'list-joined': ({ count }: { count: number }) => `${count} lines were joined into one clue list`,
  'list-or-tail': () =>
    'a short line was read as a puzzle of its own; if it ends the list above it, join the lines',
  'cells-after-clues': ({ count, size }: { count: number; size: number }) =>
    `${counted(count, 'cell')} follow the clues, but a ${square(size)} has ${size * size}`,
  'line-length': ({ count, size, isSudoku }: { count: number; size: number; isSudoku: boolean }) =>
    `the line has ${counted(count, 'cell')}, but a ${square(size)} ${isSudoku ? 'Sudoku' : 'grid'} needs ${size * size}`,
  'cells-left-out': () => 'the cells after the puzzle are not its solution, and were left out',
  'bad-deletion': ({ text }: { text: string }) =>
    `${quoted(text)} is not a deleted candidate, which is a digit, a row and a column`,
};

const LABELS = {
  'unknown-label': ({ text }: { text: string }) =>
    `${quoted(text)} does not start with top, bottom, left, right or givens`,
  'label-remark': () =>
    'the remark after the label is not understood: sides run left to right, and top to bottom',
  'side-twice': ({ side }: { side: Side }) => `the ${side} side is given twice`,
  'labelled-side-length': ({ side, count, size }: { side: Side; count: number; size: number }) =>
    `${side} has ${counted(count, 'clue')}, but needs ${size} (0 or "." for none)`,
  'indent-as-blank': ({ from }: { from: number }) =>
    `each row from line ${from} on starts with an empty field, which was read as a blank; remove it if it is only an indent, or else write "." in it`,
  'padding-left-out': ({ size }: { size: number }) =>
    `the empty fields after clue ${size} of each side were left out; if they are missing clues, write "." in the last`,
  'dashes-left-out': () =>
    'the dashes were read as punctuation; if they are missing clues, write "." for them',
  'sides-missing': ({ sides }: { sides: Side[] }) =>
    `no line gives the ${listInWords(sides, 'or')} side, so it has no clues`,
  'labels-as-header': () =>
    "the line above names several sides, so it is unclear which has these clues: put each side's clues after its name",
  'labels-without-clues': () => 'no clues follow the labels',
  'givens-rows': ({ count, size }: { count: number; size: number }) =>
    `the givens have ${counted(count, 'row')}, but need ${size}`,
  'givens-by-cell': () => 'givens are not read cell by cell: write them as rows, with "." for a blank',
};

const OTHER_PROGRAMS = {
  'address-without-puzzle': ({ text }: { text: string }) =>
    `the address ${quoted(text)} does not hold a puzzle`,
  'address-not-read': ({ site }: { site: string }) =>
    `this link is in ${site}'s own format, which is not read: use the puzzle's f-puzzles or Penpa+ link`,
  'short-link': ({ text }: { text: string }) =>
    `${quoted(text)} is a short link, which holds no puzzle: open it, and copy the puzzle from there`,
  'address-percent': () => 'the address has a % that is not followed by a valid code: is it cut off?',
  'collection-link': ({ number }: { number: number }) =>
    `the address holds only a number, and was read as No. ${number} of the collection`,
  'givens-after-space': ({ text }: { text: string }) =>
    `${quoted(text)} looks like the puzzle's givens: join them on with a comma alone, or put # before a remark`,
  'other-game': ({ name, known }: { name: string; known: string[] }) =>
    `${quoted(name)} is another kind of puzzle: of this collection, ${listInWords(known)} are read`,
  'id-of-other-game': ({ known }: { known: string[] }) =>
    `this game ID is of another kind of puzzle: of this collection, ${listInWords(known)} are read`,
  'id-without-puzzle': ({ id, isSeed }: { id: string; isSeed: boolean }) =>
    `${quoted(id)} ${isSeed ? 'is a random seed, which holds' : 'holds'} no puzzle: open it in the game and copy the game ID, which has a colon (Game > Specific, or the link "by game ID")`,
  'id-parameters': ({ text, game, example }: { text: string; game: string; example: string }) =>
    `${quoted(text)} is not a size of ${game}, such as ${example}`,
  'id-stray-mark': ({ text }: { text: string }) => `the game ID has ${quoted(text)} among its cells`,
  'id-cells': ({ count, size }: { count: number; size: number }) =>
    count > size * size
      ? `the game ID has more than the ${size * size} cells of a ${square(size)}`
      : `the game ID has ${counted(count, 'cell')}, but a ${square(size)} has ${size * size}: is it cut off?`,
  'id-parts': ({ count, needed }: { count: number; needed: number }) =>
    `the game ID has ${counted(count, 'part')} between commas, but its letters call for ${needed}`,
  'id-walls': ({ size }: { size: number }) =>
    `the walls in the game ID do not fit a ${square(size)}: is it cut off?`,
  'id-clue-fields': ({ count, size }: { count: number; size?: number }) =>
    size
      ? `the game ID has ${counted(count, 'clue field')}, but a ${square(size)} has ${4 * size}`
      : `${counted(count, 'clue field')} cannot make four sides of equal length`,
  'id-clue': ({ field, text }: { field: number; text: string }) =>
    `clue field ${field} is ${quoted(text)}, not a number`,
  'save-line': () => 'this line of the save file is not KEY:length:value',
  'save-field-cut': ({ key }: { key: string }) => `the save file's ${key} is cut off`,
  'save-field-missing': ({ key }: { key: string }) => `the save file has no ${key}: is it cut off?`,
  'save-moves-cut': () => 'the save file is cut off, so moves may be missing',
  'save-move': ({ text }: { text: string }) => `${quoted(text)} is not a possible move`,
  'other-genre': ({ name }: { name: string }) =>
    `${quoted(name)} is another kind of puzzle: from puzz.link, skyscrapers and sudoku are read`,
  'board-size-missing': () => 'the size of the board is missing: is the text cut off?',
  'board-not-square': ({ width, height }: { width: number; height: number }) =>
    `the board is ${width} wide and ${height} tall, but must be square`,
  'pzpr-sudoku-size': ({ size }: { size: number }) => `puzz.link has no boxes for a ${square(size)} Sudoku`,
  'question-marks': () => 'question marks stand for unknown numbers, so they were read as blanks',
  'house-rules': () => 'the puzzle is marked as having house rules (v:), which are not applied',
  'address-stray-mark': ({ text }: { text: string }) =>
    `the address has ${quoted(text)} where a number should be`,
  'address-too-long': ({ size }: { size: number }) =>
    `the address holds more than the cells of a ${square(size)}`,
  'address-cut': ({ inClues }: { inClues: boolean }) =>
    `the address stops inside the ${inClues ? 'clues' : 'cells'}, so the rest were left blank: is it cut off?`,
  'address-overrun': ({ inClues }: { inClues: boolean }) =>
    `the address runs past the last of its ${inClues ? 'clues' : 'cells'}, so a number may have slipped in`,
  'pzpr-other-address': ({ address }: { address: number }) =>
    `the address in line ${address} is not that of the file above it, and was left out`,
  'pzpr-cell': ({ cell }: { cell: string }) => `${quoted(cell)} is not a cell of a pzprv3 file`,
  'pzpr-rows': ({ count, needed }: { count: number; needed: number }) =>
    `the file has ${counted(count, 'row')}, but needs ${needed}`,
  'pzpr-extra-line': ({ text }: { text: string }) =>
    `${quoted(text)} follows the last row of the pzprv3 file`,
  'entry-too-tall': ({ height, size }: { height: number; size: number }) =>
    `the player's ${height} is too tall for a ${square(size)}`,
  'puzzlekit-tallest': ({ tallest, size }: { tallest: number; size: number }) =>
    `the tallest height is ${tallest}, but on a ${square(size)} it is 1 to ${size}`,
  'puzzlekit-rows': ({ count, size }: { count: number; size: number }) =>
    `${counted(count, 'line')} follow, but there must be 4 of clues and ${size} of cells`,
  'puzzlekit-boxes': ({ box }: { box?: Box }) =>
    `the first line names no tallest height, which means a Sudoku; it was read with ${box ? `boxes ${boxes(box)}` : 'no boxes'}`,
  'wiki-cells': ({ count }: { count: number }) => `the address has ${count} cells, but a 9×9 Sudoku needs 81`,
  'wiki-packed': ({ text }: { text: string }) =>
    `SudokuWiki's packed form ${quoted(text)} is not supported, or is cut off: use the link that has 81 digits`,
  'wiki-variant': ({ name }: { name: string }) => `SudokuWiki's ${name} puzzles are not supported`,
};

const GRIDS = {
  'grid-key-missing': ({ key }: { key: string }) => `the JSON object has no "${key}"`,
  'several-grids': ({ count }: { count: number }) => `there are ${count} grids, but one is needed`,
  'grid-of-other-clues': () => "the clues around the grid are not this puzzle's",
  'candidates-not-square': ({ size }: { size: number }) =>
    `the candidates must be ${size} rows of ${size} cells, each a list of heights`,
  'candidates-cells': ({ count, size }: { count: number; size: number }) =>
    `the candidates have ${counted(count, 'cell')}, but a ${square(size)} has ${size * size}`,
  'candidates-not-listed': ({ at }: { at: Cell }) => `the candidates of ${cellName(at)} are not a list`,
  'candidate-not-height': ({ at, value }: { at: Cell; value: unknown }) =>
    `the candidates of ${cellName(at)} include ${quoted(value)}, which is not a height here`,
  'candidates-not-heights': ({ at, cell }: { at: Cell; cell: string }) =>
    `the candidates of ${cellName(at)} are ${quoted(cell)}, which are not all heights`,
};

const LIBRARY_OPTIONS: OptionNames = {
  order: (order) => (order ? `the order ${order}` : 'their order'),
  format: (name) => (name ? `the format ${name}` : 'the format option'),
  symbols: (alphabet) => (alphabet ? `the symbols ${alphabet}` : 'the symbols option'),
};

export const READING = {
  ...readingWords(LIBRARY_OPTIONS),
  ...OPTIONS,
  ...FILES,
  ...HEADINGS,
  ...BRACKETS,
  ...ROWS,
  ...LABELS,
  ...OTHER_PROGRAMS,
  ...GRIDS,
};

export const readingError = errorsOf(READING);
export const readingWarning = messagesOf(READING);

/** Where the input has several records, a message starts with its line. */
export function inLine(line: number, text: string): string {
  return `line ${line}: ${text}`;
}
