// The pages that pupils get.
import { PuzzleError } from '../../data/errors.ts';
import { placed } from '../../render/drawing.ts';
import type { Exercise, Sheet } from '../exercise.ts';
import { MIN_CELL_MM, PER_PAGE_CHOICES, type PerPage } from '../options.ts';
import { joined, noteOf } from './captions.ts';
import {
  below,
  type Context,
  type Heading,
  heading,
  PAPER_SIZES,
  type PlannedPage,
  scaleBar,
} from './page.ts';
import type { Panel } from './rules-panel.ts';
import type { Tile } from './tile.ts';
import { chunks, type Tiling, tiling } from './tiling.ts';

export interface Arrangement {
  perPage: PerPage;
  /** The rules have a page to themselves, because the puzzles would not fit under them. */
  rulesApart: boolean;
}

/** A cell in which one can write a few notes. */
const COMFORTABLE_CELL_MM = 8.4;
const AMPLE_CELL_MM = 28;
const BELOW_RULES = 14;

interface SheetPage {
  top: Heading;
  tiles: Tile[];
  grids?: Tiling;
}

function tileOf({ settings }: Context, exercise: Exercise, index: number): Tile {
  const number = settings.numbers ? index + 1 : undefined;
  return { puzzle: exercise.puzzle, link: exercise.link, number, note: noteOf(exercise, settings) };
}

function withRules({ shapes, rest }: Heading, rules: Panel): Heading {
  if (rules.height > rest.height) throw new PuzzleError('the rules text is longer than a page');
  return {
    shapes: [...shapes, placed(rules.shapes, rest.x, rest.y)],
    rest: below(rest, rules.height + BELOW_RULES),
  };
}

function layOutSheet(
  context: Context,
  sheet: Sheet,
  rules: Panel | undefined,
  { perPage, rulesApart }: Arrangement,
): SheetPage[] {
  const { nameLine } = context.settings;
  const plain = heading(
    context,
    nameLine && sheet.name ? '' : sheet.label,
    nameLine ? sheet.name : undefined,
  );
  const groups = chunks(
    sheet.exercises.map((exercise, index) => tileOf(context, exercise, index)),
    perPage,
  );
  return [...(rulesApart ? [[]] : []), ...groups].map((tiles, at) => {
    const top = rules && at === 0 ? withRules(plain, rules) : plain;
    return { top, tiles, grids: tiles.length > 0 ? tiling(context, tiles, perPage, top.rest) : undefined };
  });
}

function tooSmall({ settings }: Context, perPage: number, roomMm: number): PuzzleError {
  const room = Math.floor(roomMm * 10) / 10;
  const where = `${PAPER_SIZES[settings.paper].name} with ${perPage} a page`;
  const fewer = perPage > 1 ? ['fewer a page'] : [];
  if (settings.cellMm === undefined || room < MIN_CELL_MM) {
    const ways = [...fewer, ...(settings.baseUrl ? ['no link'] : [])].join(' or ');
    return new PuzzleError(
      `on ${where} the cells would be under ${MIN_CELL_MM} mm${ways && `: try ${ways}`}`,
    );
  }
  const ways = ['smaller cells', ...fewer].join(' or ');
  return new PuzzleError(
    `cells of ${settings.cellMm} mm do not fit on ${where}, where the most is ${room} mm: choose ${ways}`,
  );
}

/** The choices of puzzles a page to try, best first. Six is cramped, and a page should not be half empty. */
function perPageChoices({ settings }: Context, puzzlesEach: number): PerPage[] {
  if (settings.perPage) return [settings.perPage];
  const most = settings.cellMm === undefined ? 4 : 6;
  return PER_PAGE_CHOICES.filter(
    (count) => count <= most && count <= Math.max(1, puzzlesEach + Math.floor(count / 4)),
  ).reverse();
}

/** Throws `PuzzleError` if the puzzles cannot fit as asked. */
export function arrange(context: Context, sheets: readonly Sheet[], rules: Panel | undefined): Arrangement {
  const { cellMm } = context.settings;
  const choices = perPageChoices(context, sheets[0].exercises.length);
  const fewest = choices[choices.length - 1];
  const roomIn = (arrangement: Arrangement): number => {
    const pages = sheets.flatMap((sheet) => layOutSheet(context, sheet, rules, arrangement));
    return Math.min(...pages.map(({ grids }) => grids?.roomMm ?? Number.POSITIVE_INFINITY));
  };
  const together = choices.map((perPage) => ({ perPage, rulesApart: false }));
  const last = { perPage: fewest, rulesApart: rules !== undefined };
  const attempts: [Arrangement, number][] = [
    ...together.map((arrangement): [Arrangement, number] => [arrangement, cellMm ?? COMFORTABLE_CELL_MM]),
    [{ perPage: fewest, rulesApart: false }, cellMm ?? MIN_CELL_MM],
    [last, cellMm ?? MIN_CELL_MM],
  ];
  const found = attempts.find(([arrangement, needed]) => roomIn(arrangement) >= needed);
  if (!found) throw tooSmall(context, fewest, roomIn(last));
  return found[0];
}

export function puzzlePages(
  context: Context,
  sheet: Sheet,
  rules: Panel | undefined,
  arrangement: Arrangement,
): PlannedPage[] {
  const { cellMm } = context.settings;
  return layOutSheet(context, sheet, rules, arrangement).map(({ top, tiles, grids }, at) => {
    const first = (at - Number(arrangement.rulesApart)) * arrangement.perPage + 1;
    const puzzles = tiles.length > 1 ? `puzzles ${first} to ${first + tiles.length - 1}` : `puzzle ${first}`;
    return {
      description: joined(sheet.label, grids ? puzzles : 'the rules'),
      bookmark: at === 0 ? sheet.label || context.title : undefined,
      draw: () => {
        const { shapes = [], links = [] } = grids?.draw({ atMostMm: cellMm ?? AMPLE_CELL_MM }) ?? {};
        return { shapes: [...top.shapes, ...shapes, ...(cellMm && grids ? scaleBar(context) : [])], links };
      },
    };
  });
}
