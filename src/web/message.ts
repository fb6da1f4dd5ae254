import { shellWords } from '../language/areas/app/shell.ts';
import { describeError } from '../language/error-text.ts';
import { isFetchFailure } from './fetch-failure.ts';
import { language, local } from './language.ts';

/** An error, a warning or a plain text as a sentence for the page. */
export function messageOf(news: unknown): string {
  const { fetchFailed, sentence } = local(shellWords);
  if (isFetchFailure(news)) return fetchFailed;
  return sentence(describeError(news as Error, { lang: language.value }));
}
