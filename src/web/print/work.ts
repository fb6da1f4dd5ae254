// The page's work, which runs in workers.

import type { Message } from '../../data/errors.ts';
import type { Exercise } from '../../print/exercise.ts';
import { type LayoutOptions, settingsOf, wordsIn } from '../../print/options.ts';
import { JAPANESE_CHARACTER } from '../../print/text/font-files.ts';
import { openFont } from '../../print/text/fonts.ts';
import { Typesetter } from '../../print/text/typesetter.ts';
import type { Worksheet } from '../../print/types.ts';
import { assemble } from '../../print/worksheet.ts';
import { fetchBuiltInFonts } from './built-in-fonts.ts';

export interface PrintJob {
  /** The same for two jobs that give the same pages. */
  key: string;
  exercises: Exercise[];
  /** From choosing the puzzles. */
  messages?: Message[];
  /** That of the options, for the worker to fetch its sentences. */
  lang?: string;
  options: LayoutOptions;
  fonts: File[];
}

export interface PagePreview {
  svg: string;
  description: string;
  /** That of the description. */
  lang?: string;
  page: number;
  pageCount: number;
  /** Of the whole worksheet. */
  messages: Message[];
}

/** Turning a page must not lay out the book again. */
let latest: { key: string; worksheet: Worksheet } | undefined;

async function readFont(file: File): Promise<Uint8Array> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  openFont(bytes, { file: file.name });
  return bytes;
}

async function worksheetOf({ key, exercises, messages, options, fonts }: PrintJob): Promise<Worksheet> {
  if (latest?.key === key) return latest.worksheet;
  const settings = settingsOf(options);
  const japanese = JAPANESE_CHARACTER.test(JSON.stringify([wordsIn(settings.lang), options, exercises]));
  const builtIn = await fetchBuiltInFonts({ japanese, book: settings.book });
  const type = new Typesetter({ ...builtIn, extra: await Promise.all(fonts.map(readFont)) });
  latest = { key, worksheet: assemble(exercises, { settings, type, messages }) };
  return latest.worksheet;
}

/** The last page, if there are fewer than `wanted`. */
export async function previewPage(job: PrintJob, wanted: number): Promise<PagePreview> {
  const { svg, describe, pageCount, messages } = await worksheetOf(job);
  const page = Math.min(wanted, pageCount - 1);
  return { svg: svg(page), description: describe(page), lang: job.lang, page, pageCount, messages };
}

export async function writePdf(job: PrintJob, onPage: (done: number, total: number) => void): Promise<Blob> {
  const chunks: BlobPart[] = [];
  for await (const chunk of (await worksheetOf(job)).pdf(onPage)) chunks.push(new Uint8Array(chunk));
  return new Blob(chunks);
}
