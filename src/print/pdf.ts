// Pages as vector PDF. This is the only module that knows pdfkit.
import PDFDocument from 'pdfkit';
import type { Paint, Shape, TextShape } from '../render/drawing.ts';
import type { Layout } from './layout/document.ts';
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
  /** Ask the viewer to print at 100%, not shrunk to fit. */
  exactSize: boolean;
  onPage?: (done: number, total: number) => void;
}

function openPdf(title: string, exactSize: boolean): Pdf {
  const info = { Title: title, Creator: 'skyscrapers' };
  // An empty default font keeps pdfkit from loading Helvetica, which its browser build lacks.
  const pdf = new PDFDocument({
    autoFirstPage: false,
    font: '',
    pdfVersion: '1.7',
    displayTitle: true,
    info,
  });
  // pdfkit has no option for this preference.
  const catalog = (pdf as unknown as { _root: { data: { ViewerPreferences: { data: object } } } })._root;
  if (exactSize) Object.assign(catalog.data.ViewerPreferences.data, { PrintScaling: 'None' });
  return pdf;
}

/** Draws a page only when the bytes of the one before have been taken. */
export async function* pdfChunks(
  layout: Layout,
  type: Typesetter,
  options: PdfOptions,
): AsyncGenerator<Uint8Array> {
  const pdf = openPdf(layout.title, options.exactSize);
  const ready: Uint8Array[] = [];
  pdf.on('data', (chunk: Uint8Array) => ready.push(chunk));
  const ended = new Promise((resolve) => pdf.on('end', resolve));
  for (let index = 0; index < layout.pageCount; index++) {
    const { width, height, shapes, links } = layout.page(index);
    pdf.addPage({ size: [width, height], margin: 0 });
    const bookmark = layout.bookmarkOf(index);
    if (bookmark) pdf.outline.addItem(bookmark);
    for (const shape of shapes) draw(pdf, shape, type);
    for (const link of links) pdf.link(link.x, link.y, link.width, link.height, link.url);
    options.onPage?.(index + 1, layout.pageCount);
    // pdfkit hands over its bytes in a later turn of the event loop.
    await new Promise((resolve) => setTimeout(resolve));
    yield* ready.splice(0);
  }
  pdf.end();
  await ended;
  yield* ready;
}
