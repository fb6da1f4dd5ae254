// Pages as vector PDF. This is the only module that knows pdfkit.
import PDFDocument from 'pdfkit';
import type { Puzzle } from '../data/puzzle.ts';
import type { Paint, Shape, TextShape } from '../render/drawing.ts';
import type { Layout } from './layout/page.ts';
import type { Settings } from './options.ts';
import { puzzleList } from './puzzle-list.ts';
import type { Typesetter } from './text/typesetter.ts';

type Pdf = PDFKit.PDFDocument;

function paint(pdf: Pdf, { fill, stroke, lineWidth = 1, dash, opacity }: Paint, trace: () => void): void {
  // PDF allows no change of style between tracing a path and painting it.
  pdf.save();
  if (opacity !== undefined) pdf.opacity(opacity);
  if (fill) pdf.fillColor(fill);
  if (stroke) pdf.strokeColor(stroke).lineWidth(lineWidth);
  if (dash) pdf.dash(dash[0], { space: dash[1] });
  trace();
  if (fill && stroke) pdf.fillAndStroke();
  else if (fill) pdf.fill();
  else pdf.stroke();
  pdf.restore();
}

function write(pdf: Pdf, shape: TextShape, type: Typesetter): void {
  pdf.fillColor(shape.fill).fontSize(shape.size);
  for (const { font, text, x } of type.set(shape)) {
    // pdfkit takes an opened font, which its types do not say.
    pdf.font(font as unknown as string).text(text, x, shape.y, { lineBreak: false, baseline: 'alphabetic' });
  }
}

function draw(pdf: Pdf, shape: Shape, type: Typesetter): void {
  if (shape.kind === 'text') write(pdf, shape, type);
  else if (shape.kind === 'group') {
    pdf.save().translate(shape.x, shape.y).scale(shape.scale);
    if (shape.turned) pdf.rotate(-90);
    for (const part of shape.shapes) draw(pdf, part, type);
    pdf.restore();
  } else {
    paint(pdf, shape, () => {
      if (shape.kind === 'rect') pdf.rect(shape.x, shape.y, shape.width, shape.height);
      else if (shape.kind === 'circle') pdf.circle(shape.x, shape.y, shape.radius);
      else if (shape.kind === 'path') pdf.path(shape.data);
      else pdf.path(`M${shape.points.join(' ')}${shape.kind === 'polygon' ? 'Z' : ''}`);
    });
  }
}

interface PdfOptions {
  settings: Settings;
  puzzles: readonly Puzzle[];
  onPage?: (done: number, total: number) => void;
}

function openPdf(title: string, { settings, puzzles }: PdfOptions): Pdf {
  const { book, author, subtitle, cellMm, lang } = settings;
  // An empty default font keeps pdfkit from loading Helvetica, which its browser build lacks.
  const pdf = new PDFDocument({
    autoFirstPage: false,
    font: '',
    pdfVersion: '1.7',
    displayTitle: true,
    lang,
    info: {
      ...{ Title: title, Creator: 'skyscrapers' },
      ...(author && { Author: author }),
      ...(subtitle && { Subject: subtitle }),
    },
  });
  // pdfkit has no options for these.
  const catalog = (pdf as unknown as { _root: { data: { ViewerPreferences: { data: object } } } })._root.data;
  if (book || cellMm) Object.assign(catalog.ViewerPreferences.data, { PrintScaling: 'None' });
  if (book) Object.assign(catalog, { PageLayout: 'TwoPageRight' });
  const list = Object.assign(pdf.ref({}), { compress: false });
  Object.assign(catalog, { SkyscrapersPuzzles: list });
  list.end(new TextEncoder().encode(puzzleList(puzzles)));
  return pdf;
}

/** Gives a function that bookmarks the current page, and makes it a place that links can lead to. */
function bookmarker(pdf: Pdf, layout: Layout): (index: number) => void {
  let parent = pdf.outline;
  return (index) => {
    const bookmarks = layout.bookmarksOf(index);
    if (bookmarks.length > 0) pdf.addNamedDestination(`page-${index}`, 'Fit');
    for (const { title, isNested } of bookmarks) {
      if (isNested) parent.addItem(title);
      else parent = pdf.outline.addItem(title);
    }
  };
}

/** Draws a page only when the bytes of the one before have been taken. */
export async function* pdfChunks(layout: Layout, options: PdfOptions): AsyncGenerator<Uint8Array> {
  const pdf = openPdf(layout.title, options);
  const bookmark = bookmarker(pdf, layout);
  const ready: Uint8Array[] = [];
  pdf.on('data', (chunk: Uint8Array) => ready.push(chunk));
  const ended = new Promise((resolve) => pdf.on('end', resolve));
  for (let index = 0; index < layout.pageCount; index++) {
    const { width, height, shapes, links } = layout.page(index);
    pdf.addPage({ size: [width, height], margin: 0 });
    bookmark(index);
    for (const shape of shapes) draw(pdf, shape, layout.type);
    for (const link of links) {
      const box = [link.x, link.y, link.width, link.height] as const;
      if ('url' in link) pdf.link(...box, link.url);
      else pdf.goTo(...box, `page-${link.page}`);
    }
    options.onPage?.(index + 1, layout.pageCount);
    // pdfkit hands over its bytes in a later turn of the event loop.
    await new Promise((resolve) => setTimeout(resolve));
    yield* ready.splice(0);
  }
  pdf.end();
  await ended;
  yield* ready;
}
