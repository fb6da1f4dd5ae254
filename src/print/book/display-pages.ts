// The pages that hold only a few words: the title, the imprint, and the opening of each chapter.
import { LEVELS, type Level, type Puzzle } from '../../data/puzzle.ts';
import { placed, type Shape } from '../../render/drawing.ts';
import { PALETTES } from '../../render/palette.ts';
import { printError } from '../errors.ts';
import { type Block, drawColumns, heightOf } from '../layout/columns.ts';
import { below, type Content, type Context, SOFT_INK } from '../layout/page.ts';
import { paragraph, stacked } from '../text/paragraph.ts';
import { type Chapter, rangeOf } from './chapters.ts';
import { emblemOf } from './emblem.ts';
import type { BookPage } from './frame.ts';
import { accent, centred, pictureBlock, space } from './section.ts';

export const BLANK_PAGE: BookPage = { contents: { kind: 'blank' }, draw: () => ({ shapes: [], links: [] }) };

/** The sizes below suit the body of a 6×9 in page, which is this large. Others are in proportion. */
const USUAL_BODY = { width: 350, height: 526 };

function scaleOf({ body }: Context): number {
  return Math.min(body.width / USUAL_BODY.width, body.height / USUAL_BODY.height);
}

function middleAccent({ body }: Context): Block {
  return { height: 3, draw: () => [accent(body.width / 2 - 18, 0)] };
}

/** The picture gets the room that the words leave. All together stand a little above the middle of the page. */
function displayed(context: Context, above: Block[], puzzle: Puzzle, seed: number, under: Block[]): Content {
  const { body } = context;
  const room = Math.min(0.5 * body.height, body.height - heightOf([...above, ...under]));
  const blocks = [...above, pictureBlock(context, emblemOf(puzzle, seed), 0.94 * body.width, room), ...under];
  const area = below(body, 0.4 * (body.height - heightOf(blocks)));
  return { shapes: drawColumns([blocks], area, body.width), links: [] };
}

export function titlePage(context: Context, puzzles: readonly Puzzle[]): BookPage {
  const { title, settings, sentences } = context;
  const sizes = puzzles.map(({ size }) => size);
  const facts = { count: puzzles.length, smallest: Math.min(...sizes), largest: Math.max(...sizes) };
  const { subtitle = sentences.subtitle(facts), author = '' } = settings;
  const scale = scaleOf(context);
  const above = [
    centred(context, title, { size: 42 * scale, bold: true }, title.length > 40 ? 3 : 2),
    space(14 * scale),
    middleAccent(context),
    space(16 * scale),
    centred(context, subtitle, { size: 15 * scale }, 3),
    space(28 * scale),
  ];
  const under = [space(20 * scale), centred(context, author, { size: 17 * scale, bold: true }, 2)];
  return {
    contents: { kind: 'title' },
    bookmarks: title ? [{ title }] : [],
    draw: () => displayed(context, above, puzzles[0], 0, under),
  };
}

/** On the back of the title page, at its foot. */
export function imprintPage({ type, settings, body }: Context): BookPage {
  if (!settings.imprint) return BLANK_PAGE;
  const lines = settings.imprint.split('\n').map((line) => paragraph(type, line, { size: 8.5 }, body.width));
  const { shapes, height } = stacked(lines, 5);
  if (height > body.height) throw printError('print-imprint-too-tall');
  return {
    contents: { kind: 'imprint' },
    draw: () => ({ shapes: [placed(shapes, body.x, body.y + body.height - height)], links: [] }),
  };
}

/** A dot for each level, filled up to this one. */
function levelDots({ body }: Context, level: Level): Block {
  const { ink, paper } = PALETTES.print;
  const dots = LEVELS.map((_, at): Shape => {
    const x = body.width / 2 + 14 * (at - (LEVELS.length - 1) / 2);
    const fill = at <= LEVELS.indexOf(level) ? ink : paper;
    return { kind: 'circle', x, y: 13, radius: 3.8, fill, stroke: ink, lineWidth: 0.8 };
  });
  return { height: 18, draw: () => dots };
}

export function openingPage(context: Context, chapter: Chapter, number: number): BookPage {
  const { sentences, settings } = context;
  const [name, second = ''] = chapter.names;
  const scale = scaleOf(context);
  const above = [
    centred(
      context,
      sentences.chapter(settings.words.chapter, number),
      { size: 13 * scale, fill: SOFT_INK },
      1,
    ),
    space(10 * scale),
    middleAccent(context),
    space(14 * scale),
    centred(context, name, { size: (name.length > 12 ? 28 : 44) * scale, bold: true }, 2),
    space(4 * scale),
    centred(context, second, { size: 22 * scale }, 1),
    ...(chapter.level ? [levelDots(context, chapter.level)] : []),
    space(24 * scale),
  ];
  const under = [space(14 * scale), centred(context, rangeOf(context, chapter), { size: 13 * scale }, 1)];
  return {
    contents: { kind: 'chapter', title: chapter.title },
    draw: () => displayed(context, above, chapter.exercises[0].puzzle, number, under),
  };
}
