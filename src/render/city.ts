// A grid as a city: each height a tower with that many storeys, and the clues on signs around it.

import {
  type Clue,
  EMPTY,
  emptyGrid,
  type Grid,
  listClues,
  PARK,
  type Puzzle,
  tallestHeight,
} from '../data/puzzle.ts';
import { symbolOf } from '../data/symbols.ts';
import { describingWords } from '../language/areas/describing.ts';
import type { LanguageOptions } from '../language/languages.ts';
import { stripCells } from '../model/geometry.ts';
import { seenLots, stripValues } from '../model/sight.ts';
import { assertGrid, assertPuzzle } from '../model/validate.ts';
import {
  type Drawing,
  label,
  type Paint,
  type Point,
  pill,
  placed,
  roughWidth,
  type Shape,
  sizeToFit,
} from './drawing.ts';
import { figureShape, wallShape } from './figures.ts';
import { puzzleName, symbolsOf } from './grid.ts';
import { block, flat, LOT, litColours, type Plot, plotAround, project, tree, windows } from './isometric.ts';
import type { Figure } from './ornament.ts';
import { ornamentsOf } from './ornaments.ts';
import { blend, PALETTES, type Palette } from './palette.ts';

export type Viewpoint = Pick<Clue, 'side' | 'index'>;

interface CityOptions extends LanguageOptions {
  /** The heights to build; 0 leaves a lot empty. Without it, the givens. */
  grid?: Grid;
  palette?: Palette;
  /** Look along this line: seen towers are solid, hidden ones dashed outlines, and all others lie flat. */
  clue?: Viewpoint;
  /** As `#rrggbb`. By default a blend of the palette's two. */
  buildingColour?: (height: number) => string;
}

interface Scene extends LanguageOptions {
  buildingColour: (height: number) => string;
  puzzle: Puzzle;
  grid: Grid;
  palette: Palette;
  clue?: Viewpoint;
  /** For each cell on the chosen line, whether it is seen. */
  seen: Map<number, boolean>;
  storeyHeight: number;
  /** The height of the tallest tower. */
  skyline: number;
  roofTextSize: number;
}

const FOOTPRINT = 0.52;
const PAVEMENT = 0.85;
const SLAB = 0.16;
const SIGN_RADIUS = 0.22 * LOT;
/** Any longer, and a sign would cover its neighbour's text. */
const LONGEST_SIGN_TEXT = 0.72 * LOT;
/** Of a label's size on the flat grid, so that its plate leaves the roof's number free. */
const PLATE_TEXT = 0.8;
const PADDING = 8;
const LEGEND_HEIGHT = 30;

function hiddenPaint({ ink }: Palette): Paint {
  return { stroke: ink, lineWidth: 1.1, dash: [3.5, 2.5] };
}

function seenPaint({ edge }: Palette): Paint {
  return { stroke: edge, lineWidth: 1.5 };
}

/** Where a clue stands on the pavement. */
function standpoint({ side, index }: Viewpoint, size: number): Point {
  const across = side === 'top' || side === 'left' ? -PAVEMENT / 2 : size + PAVEMENT / 2;
  return side === 'top' || side === 'bottom' ? [index + 0.5, across] : [across, index + 0.5];
}

function lane({ side, index }: Viewpoint, size: number): Plot {
  const [near, far] = [-PAVEMENT, size + PAVEMENT];
  return side === 'top' || side === 'bottom' ? [index, near, index + 1, far] : [near, index, far, index + 1];
}

function isLabel(figure: Figure): figure is Figure & { kind: 'label' } {
  return figure.kind === 'label';
}

/** On the ground a rule's small print would lie behind its own tower, so it rises with the roof, on a plate. */
function plates({ puzzle, grid, palette, clue, seen, storeyHeight }: Scene): Shape[] {
  const labels = ornamentsOf(puzzle).figures.filter(isLabel);
  return labels.flatMap(({ at: [x, y], text, size }) => {
    const [row, col] = [Math.floor(y), Math.floor(x)];
    const stands = !clue || seen.has(row * puzzle.size + col);
    const at = project(x, y, stands ? Math.max(0, grid[row][col]) * storeyHeight : 0);
    const textSize = PLATE_TEXT * size * LOT;
    const stretch = Math.max(0, (textSize * (roughWidth(text) - 0.9)) / 2);
    const paint = { fill: palette.paper, stroke: palette.softInk, lineWidth: 0.6 };
    return [pill(at, 0.62 * textSize, stretch, paint), label(text, at, textSize, palette.ink)];
  });
}

function ground(scene: Scene): Shape[] {
  const { puzzle, grid, palette, clue } = scene;
  const { size } = puzzle;
  const { shaded, walls, figures } = ornamentsOf(puzzle);
  const surface = { palette, unit: LOT, project };
  const slab: Plot = [-PAVEMENT, -PAVEMENT, size + PAVEMENT, size + PAVEMENT];
  const kerb = { stroke: blend(palette.street, palette.softInk, 0.45), lineWidth: 0.7 };
  const lots = grid.flatMap((values, row) =>
    values.map((value, col) => {
      const paved = shaded.includes(row * size + col)
        ? blend(palette.lot, palette.softInk, 0.35)
        : palette.lot;
      const fill = value === PARK ? blend(palette.park, palette.lot, 0.35) : paved;
      return flat(plotAround(col + 0.5, row + 0.5, 0.82), 0, { fill, ...kerb });
    }),
  );
  return [
    ...block(slab, [-SLAB, 0], litColours(palette.street, palette), kerb),
    ...(clue ? [flat(lane(clue, size), 0, { fill: blend(palette.street, palette.accent, 0.45) })] : []),
    ...lots,
    ...walls.map((wall) => wallShape(wall, surface, palette.softInk, 2.6)),
    ...figures.filter((figure) => !isLabel(figure)).map((figure) => figureShape(figure, surface)),
  ];
}

function tower(scene: Scene, row: number, col: number): Shape[] {
  const { puzzle, palette, storeyHeight, roofTextSize } = scene;
  const height = scene.grid[row][col];
  const [x, y, top] = [col + 0.5, row + 0.5, height * storeyHeight];
  const plot = plotAround(x, y, FOOTPRINT);
  const seen = scene.seen.get(row * puzzle.size + col);
  const number = (z: number, colour: string, bold?: boolean): Shape =>
    label(symbolOf(puzzle, height), project(x, y, z), roofTextSize, colour, bold);
  if (scene.clue && seen === undefined) return [number(0, blend(palette.softInk, palette.ink, 0.2))];
  if (seen === false) {
    const glass = [0, 0.08, 0.18].map((share) => blend(palette.paper, palette.ink, share));
    return [...block(plot, [0, top], glass, hiddenPaint(palette)), number(top, palette.ink)];
  }
  const colour = seen ? palette.accent : scene.buildingColour(height);
  const edges = seen ? seenPaint(palette) : { stroke: palette.edge, lineWidth: 0.7 };
  return [
    ...block(plot, [0, top], litColours(colour, palette), edges),
    ...windows(plot, height, storeyHeight, palette),
    number(top, palette.roofInk, true),
  ];
}

/** Reading order paints from the back to the front. What lies flat goes first, under every tower. */
function buildings(scene: Scene): Shape[] {
  const { grid, palette, seen } = scene;
  const cells = [...grid.flat().keys()];
  return [...cells.filter((cell) => !seen.has(cell)), ...cells.filter((cell) => seen.has(cell))].flatMap(
    (cell) => {
      const [row, col] = [Math.floor(cell / grid.length), cell % grid.length];
      if (grid[row][col] === EMPTY) return [];
      if (grid[row][col] !== PARK) return tower(scene, row, col);
      return [...tree(col + 0.58, row + 0.34, 0.13, palette), ...tree(col + 0.42, row + 0.7, 0.1, palette)];
    },
  );
}

function isChosen({ clue }: Scene, { side, index }: Viewpoint): boolean {
  return side === clue?.side && index === clue.index;
}

function isBehind({ side }: Viewpoint): boolean {
  return side === 'top' || side === 'left';
}

/** Signs behind the city stand on posts as tall as its skyline, so that no tower covers them. */
function sign(scene: Scene, clue: Clue): Shape[] {
  const { palette, puzzle, skyline } = scene;
  const chosen = isChosen(scene, clue);
  const foot = standpoint(clue, puzzle.size);
  const lift = isBehind(clue) && !scene.clue ? skyline + 0.1 : 0;
  const [x, y] = project(...foot, lift);
  const text = clue.value === 0 ? '?' : String(clue.value);
  const radius = chosen ? 1.2 * SIGN_RADIUS : SIGN_RADIUS;
  const rim = chosen ? { stroke: palette.ink, lineWidth: 2 } : { stroke: palette.softInk, lineWidth: 0.9 };
  const wanted = Math.max(sizeToFit([text], 1.25 * radius, 1.5 * radius), 0.8 * radius);
  const size = sizeToFit([text], wanted, LONGEST_SIGN_TEXT);
  const stretch = Math.max(0, (size * roughWidth(text)) / 2 - 0.75 * radius);
  const post: Shape = { kind: 'line', points: [project(...foot), [x, y]], ...rim, dash: [1.5, 2.5] };
  return [
    ...(lift > 0 ? [post, flat(plotAround(...foot, 0.1), 0, { fill: palette.softInk })] : []),
    pill([x, y], radius, stretch, { fill: chosen ? palette.accent : palette.paper, ...rim }),
    label(text, [x, y], size, chosen ? palette.roofInk : palette.ink, true),
  ];
}

/** The puzzle's clues, and the chosen viewpoint even if it has none. */
function signposts({ puzzle, clue }: Scene): Clue[] {
  const clues = listClues(puzzle);
  return clue && !puzzle[clue.side]?.[clue.index] ? [...clues, { ...clue, value: 0 }] : clues;
}

function legend({ palette, lang }: Scene, middle: number, y: number): Shape[] {
  const { seen, hidden } = describingWords.in(lang).pictures;
  const entry = (x: number, text: string, paint: Paint): Shape[] => [
    { kind: 'rect', x, y: y - 13, width: 16, height: 16, ...paint },
    { kind: 'text', x: x + 23, y, text, size: 14, fill: palette.ink },
  ];
  return [
    ...entry(middle - 96, seen, { fill: palette.accent, ...seenPaint(palette) }),
    ...entry(middle + 4, hidden, { fill: palette.paper, ...hiddenPaint(palette) }),
  ];
}

function describe({ puzzle, grid, clue, lang }: Scene): string {
  const { pictures } = describingWords.in(lang);
  const name = puzzleName(puzzle, lang);
  if (!clue) return pictures.city(name);
  const heights = stripValues(grid, clue.side, clue.index);
  const seen = seenLots(heights);
  const those = (wanted: boolean): string[] =>
    heights
      .filter((height, at) => height > 0 && seen[at] === wanted)
      .map((height) => symbolOf(puzzle, height));
  return pictures.view(name, { ...clue, seen: those(true), hidden: those(false) });
}

function sceneOf(puzzle: Puzzle, options: CityOptions): Scene {
  const { clue, palette = PALETTES.print, grid = puzzle.givens ?? emptyGrid(puzzle.size) } = options;
  assertGrid(puzzle, grid, 'grid');
  const cells = clue ? stripCells(puzzle.size, clue.side, clue.index) : [];
  const seenInOrder = clue ? seenLots(stripValues(grid, clue.side, clue.index)) : [];
  const seen = new Map(cells.map((cell, at) => [cell, seenInOrder[at]]));
  const skyline = Math.min(0.3 * tallestHeight(puzzle), 1.25);
  const roofTextSize = sizeToFit(symbolsOf(puzzle), 0.27 * LOT, 0.42 * LOT);
  return {
    lang: options.lang,
    puzzle,
    grid,
    palette,
    clue,
    seen,
    skyline,
    storeyHeight: skyline / tallestHeight(puzzle),
    roofTextSize,
    buildingColour:
      options.buildingColour ?? ((height) => blend(...palette.buildings, height / tallestHeight(puzzle))),
  };
}

/** The picture's size depends on the puzzle alone, so it holds still as the grid fills. It has no background. */
export function drawCity(puzzle: Puzzle, options: CityOptions = {}): Drawing {
  assertPuzzle(puzzle);
  const scene = sceneOf(puzzle, options);
  const [near, far] = [-PAVEMENT, puzzle.size + PAVEMENT];
  const left = project(near, far)[0] - PADDING;
  const top = project(0, 0, scene.skyline + 0.1)[1] - SIGN_RADIUS - 2 * PADDING;
  const width = project(far, near)[0] + PADDING - left;
  const height = project(far, far, -SLAB)[1] + LEGEND_HEIGHT - top;
  const signs = signposts(scene);
  const isCovered = (clue: Clue): boolean => isBehind(clue) && !isChosen(scene, clue);
  const city = [
    ...ground(scene),
    ...signs.filter(isCovered).flatMap((clue) => sign(scene, clue)),
    ...buildings(scene),
    ...plates(scene),
    ...signs.filter((clue) => !isCovered(clue)).flatMap((clue) => sign(scene, clue)),
  ];
  const shapes = [
    placed(city, -left, -top),
    ...(scene.clue ? legend(scene, width / 2, height - PADDING) : []),
  ];
  return { width, height, description: describe(scene), shapes };
}
