import { shellWords } from '../language/areas/app/shell.ts';
import { isFetchFailure } from './fetch-failure.ts';
import { local } from './language.ts';

/** An error, a warning or a plain text as a sentence for the page. */
export function messageOf(news: unknown): string {
  const { fetchFailed, sentence } = local(shellWords);
  if (isFetchFailure(news)) return fetchFailed;
  const { message, text: warning } = Object(news);
  return sentence(message ?? warning ?? String(news));
}
