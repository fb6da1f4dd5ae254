// The fonts that come with the app, each fetched when a job first needs it.
import japaneseUrl from '#fonts/BIZUDPGothic.ttf?url';
import japaneseBoldUrl from '#fonts/BIZUDPGothic-Bold.ttf?url';
import regularUrl from '#fonts/DejaVuSans.ttf?url';
import boldUrl from '#fonts/DejaVuSans-Bold.ttf?url';
import bookUrl from '#fonts/Outfit.ttf?url';
import bookBoldUrl from '#fonts/Outfit-Bold.ttf?url';
import type { FontFiles, Typeface } from '../../print/text/font-files.ts';
import { FETCH_FAILURE } from '../fetch-failure.ts';

const fetched = new Map<string, Uint8Array>();

async function fetchFont(url: string): Promise<Uint8Array> {
  const bytes =
    fetched.get(url) ??
    (await fetch(url)
      .then(async (response) => (response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined))
      .catch(() => undefined));
  if (!bytes) throw new Error(FETCH_FAILURE);
  fetched.set(url, bytes);
  return bytes;
}

async function fetchTypeface(...urls: [regular: string, bold: string]): Promise<Typeface> {
  const [regular, bold] = await Promise.all(urls.map(fetchFont));
  return { regular, bold };
}

export async function fetchBuiltInFonts(needs: { japanese: boolean; book: boolean }): Promise<FontFiles> {
  const [main, japanese, book] = await Promise.all([
    fetchTypeface(regularUrl, boldUrl),
    needs.japanese ? fetchTypeface(japaneseUrl, japaneseBoldUrl) : undefined,
    needs.book ? fetchTypeface(bookUrl, bookBoldUrl) : undefined,
  ]);
  return { ...main, japanese, book };
}
