// The pages that pupils get.

import type { PuzzleError } from '../../data/errors.ts';
import { placed } from '../../render/drawing.ts';
import { printError } from '../errors.ts';
import type { Sheet } from '../exercise.ts';
import { MIN_CELL_MM, PER_PAGE_CHOICES, type PerPage } from '../options.ts';
import { noteOf } from './captions.ts';
import { below, type Context, type Heading, heading, type PlannedPage, scaleBar } from './page.ts';
import type { Panel } from './rules-panel.ts';
import type { Tile } from './tile.ts';
import { chunks, type Packing, type Tiling, tiling } from './tiling.ts';

interface Arrangement extends Packing {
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

export function tilesOf(context: Context, { first, exercises }: Sheet): Tile[] {
  const { numbers, credits } = context.settings;
  return exercises.map((exercise, at) => ({
    puzzle: exercise.puzzle,
    link: exercise.link,
    number: numbers ? first + at : undefined,
    title: credits ? exercise.title : undefined,
    note: noteOf(context, exercise),
  }));
}

function withRules({ shapes, rest }: Heading, rules: Panel): Heading {
  if (rules.height > rest.height) throw printError('print-rules-too-tall');
  return {
    shapes: [...shapes, placed(rules.shapes, rest.x, rest.y)],
    rest: below(rest, rules.height + BELOW_RULES),
  };
}

function layOutSheet(
  context: Context,
  sheet: Sheet,
  rules: Panel | undefined,
  arrangement: Arrangement,
): SheetPage[] {
  const { perPage, rulesApart } = arrangement;
  const { nameLine } = context.settings;
  const plain = heading(
    context,
    nameLine && sheet.name ? '' : sheet.label,
    nameLine ? sheet.name : undefined,
  );
  const groups = chunks(tilesOf(context, sheet), perPage);
  return [...(rulesApart ? [[]] : []), ...groups].map((tiles, at) => {
    const top = rules && at === 0 ? withRules(plain, rules) : plain;
    return {
      top,
      tiles,
      grids: tiles.length > 0 ? tiling(context, tiles, arrangement, top.rest) : undefined,
    };
  });
}

export function tooSmall({ settings }: Context, perPage: number, roomMm: number): PuzzleError {
  const { cellMm, baseUrl } = settings;
  const [paper, most] = [settings.paper.name, Math.floor(roomMm * 10) / 10];
  return cellMm === undefined || most < MIN_CELL_MM
    ? printError('print-cells-too-small', { paper, perPage, least: MIN_CELL_MM, hasLinks: Boolean(baseUrl) })
    : printError('print-cells-too-large', { paper, perPage, cellMm, most });
}

/** The choices of puzzles a page to try, best first. Six is cramped, and a page should not be half empty. */
function perPageChoices({ settings }: Context, puzzlesEach: number): PerPage[] {
  if (settings.perPage) return [settings.perPage];
  const most = settings.cellMm === undefined ? 4 : 6;
  return PER_PAGE_CHOICES.filter(
    (count) => count <= most && count <= Math.max(1, puzzlesEach + Math.floor(count / 4)),
  ).reverse();
}

/** An arrangement, and the cell in millimetres that it must have room for. */
type Attempt = [Arrangement, number];

/** What takes the least paper comes first. Grids that fill the page may be cramped only if nothing else fits. */
function attemptsFor(
  { settings }: Context,
  choices: readonly PerPage[],
  hasRules: boolean,
  puzzlesEach: number,
): Attempt[] {
  const { cellMm } = settings;
  const pagesOf = ({ perPage, rulesApart }: Arrangement): number =>
    Math.ceil(puzzlesEach / perPage) + Number(rulesApart);
  const placings = hasRules ? [false, true] : [false];
  const fewest = choices[choices.length - 1];
  const arrangements = cellMm
    ? choices.flatMap((perPage) =>
        placings.flatMap((rulesApart) =>
          [false, perPage > 1].map((isTight) => ({ perPage, rulesApart, isTight })),
        ),
      )
    : placings.flatMap((rulesApart) =>
        choices
          .filter((perPage) => !rulesApart || perPage > fewest)
          .map((perPage) => ({ perPage, rulesApart })),
      );
  return [
    ...arrangements
      .sort((one, other) => pagesOf(one) - pagesOf(other))
      .map((one): Attempt => [one, cellMm ?? COMFORTABLE_CELL_MM]),
    ...(cellMm ? [] : placings.map((rulesApart): Attempt => [{ perPage: fewest, rulesApart }, MIN_CELL_MM])),
  ];
}

/** Throws `PuzzleError` if the puzzles cannot fit as asked. */
export function arrange(context: Context, sheets: readonly Sheet[], rules: Panel | undefined): Arrangement {
  const [puzzlesEach, hasRules] = [sheets[0].exercises.length, rules !== undefined];
  const choices = perPageChoices(context, puzzlesEach);
  const roomIn = (arrangement: Arrangement): number => {
    const pages = sheets.flatMap((sheet) => layOutSheet(context, sheet, rules, arrangement));
    return Math.min(...pages.map(({ grids }) => grids?.roomMm ?? Number.POSITIVE_INFINITY));
  };
  let mostRoom = 0;
  for (const [arrangement, needed] of attemptsFor(context, choices, hasRules, puzzlesEach)) {
    const room = roomIn(arrangement);
    if (room >= needed) return arrangement;
    mostRoom = Math.max(mostRoom, room);
  }
  throw tooSmall(context, choices[choices.length - 1], mostRoom);
}

export function puzzlePages(
  context: Context,
  sheet: Sheet,
  rules: Panel | undefined,
  arrangement: Arrangement,
): PlannedPage[] {
  const { cellMm } = context.settings;
  const title = sheet.label || context.title;
  return layOutSheet(context, sheet, rules, arrangement).map(({ top, tiles, grids }, at) => {
    const first = (at - Number(arrangement.rulesApart)) * arrangement.perPage + sheet.first;
    return {
      contents: grids
        ? { kind: 'puzzles', sheet: sheet.label, first, last: first + tiles.length - 1 }
        : { kind: 'rules', sheet: sheet.label },
      bookmarks: at === 0 && title ? [{ title }] : [],
      draw: () => {
        const { shapes = [], links = [] } = grids?.draw({ atMostMm: cellMm ?? AMPLE_CELL_MM }) ?? {};
        return { shapes: [...top.shapes, ...shapes, ...(cellMm && grids ? scaleBar(context) : [])], links };
      },
    };
  });
}
