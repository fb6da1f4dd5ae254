// Why a link of Penpa+, f-puzzles or SudokuPad is refused, and what was assumed in reading one.
import type { Cell } from '../../../data/puzzle.ts';
import { errorsOf, messagesOf } from '../../catalogue.ts';
import type { Kind } from '../../facts/kind.ts';
import { cellName, quoted } from '../names.ts';
import { genreOf, kindName } from '../rule-names.ts';

const MARKS = {
  shading: 'shading',
  text: 'the text',
  shape: 'the shape',
  line: 'a line',
  'erased-edge': 'an erased edge',
  'open-cage': 'an outline that is no killer cage',
  thermometer: 'a thermometer',
  arrow: 'an arrow',
  'uneven-areas': 'outlined areas that are not all as large as a row',
  picture: 'a background picture',
};

export type MarkName = keyof typeof MARKS;

/** `text` is what a text says, or the site's name for a shape. */
interface Marked {
  mark: MarkName;
  text?: unknown;
  cell?: Cell;
}

const VOUCH = 'If you know its rules, put a line such as "Skyscrapers, 1 park" or "Sudoku" above the link';

export const LINKS = {
  'link-damaged': () => 'the link cannot be unpacked: is it cut off?',
  'link-too-large': () => 'the link would hold more data than any puzzle needs',
  'link-board': () => "the link's board is not one square of square cells",
  'link-turned': () => "the link's board is turned or mirrored: set it upright in Penpa+",
  'link-rule': ({ name }: { name: string }) =>
    `the link has the rule ${quoted(name)}, which is not played here`,
  'link-mark': ({ mark, text, cell }: Marked) =>
    `the link has ${MARKS[mark]}${mark === 'text' || mark === 'shape' ? ` ${quoted(text)}` : ''}${cell ? ` at ${cellName(cell)}` : ''}, which no rule here explains`,
  'link-mentions': ({ word }: { word: string }) =>
    `the link's title or rules say ${quoted(word)}, which its marks do not show. ${VOUCH}`,
  'link-unexplained': () => `the link does not say that its marks mean what they do here. ${VOUCH}`,
  'link-answer': () => "the link's own answer breaks the rules that were read from it, so it has other rules",
  'link-assumed': ({ kind, hasText }: { kind: Kind; hasText: boolean }) => {
    const [name, genre] = [kindName(kind), genreOf(kind).genre];
    const read = `the link was read by its marks, as ${name.includes(genre) ? name : `${genre} ${name}`}`;
    return hasText ? `${read}: see that its rules text asks for nothing more` : read;
  },
  'link-without-check': ({ hasSolution }: { hasSolution: boolean }) =>
    `the link has no answer check, since the puzzle has ${hasSolution ? 'several solutions' : 'no solution'}`,
};

export const linkError = errorsOf(LINKS);
export const linkWarning = messagesOf(LINKS);
