// The page's work, which runs in workers.

import regularUrl from 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf?url';
import boldUrl from 'dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf?url';
import type { Message } from '../../data/errors.ts';
import type { Exercise } from '../../print/exercise.ts';
import { type LayoutOptions, settingsOf } from '../../print/options.ts';
import { openFont } from '../../print/text/fonts.ts';
import { Typesetter } from '../../print/text/typesetter.ts';
import { assemble, type Worksheet } from '../../print/worksheet.ts';
import { FETCH_FAILURE } from '../fetch-failure.ts';

export interface PrintJob {
  /** The same for two jobs that give the same pages. */
  key: string;
  exercises: Exercise[];
  options: LayoutOptions;
  fonts: File[];
}

export interface PagePreview {
  svg: string;
  description: string;
  page: number;
  pageCount: number;
  /** Of the whole worksheet. */
  messages: Message[];
}

let builtInFonts: Uint8Array[] | undefined;
/** Turning a page must not lay out the book again. */
let latest: { key: string; worksheet: Worksheet } | undefined;

async function fetchFont(url: string): Promise<Uint8Array> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Error(FETCH_FAILURE);
  return new Uint8Array(await response.arrayBuffer());
}

async function readFont(file: File): Promise<Uint8Array> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  openFont(bytes, { file: file.name });
  return bytes;
}

async function worksheetOf({ key, exercises, options, fonts }: PrintJob): Promise<Worksheet> {
  if (latest?.key === key) return latest.worksheet;
  builtInFonts ??= await Promise.all([regularUrl, boldUrl].map(fetchFont));
  const [regular, bold] = builtInFonts;
  const type = new Typesetter({ regular, bold, extra: await Promise.all(fonts.map(readFont)) });
  latest = { key, worksheet: assemble(exercises, { settings: settingsOf(options), type }) };
  return latest.worksheet;
}

/** The last page, if there are fewer than `wanted`. */
export async function previewPage(job: PrintJob, wanted: number): Promise<PagePreview> {
  const { svg, describe, pageCount, messages } = await worksheetOf(job);
  const page = Math.min(wanted, pageCount - 1);
  return { svg: svg(page), description: describe(page), page, pageCount, messages };
}

export async function writePdf(job: PrintJob, onPage: (done: number, total: number) => void): Promise<Blob> {
  const chunks: BlobPart[] = [];
  for await (const chunk of (await worksheetOf(job)).pdf(onPage)) chunks.push(new Uint8Array(chunk));
  return new Blob(chunks);
}
