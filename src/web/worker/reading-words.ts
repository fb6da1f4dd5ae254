import { readingWords } from '../../language/areas/app/reading.ts';
import { reworded } from '../../language/catalogue.ts';
import { local } from '../language.ts';
import { messageOf } from '../message.ts';

/** An error or a warning of the reader, as a sentence for a page that has controls for pasted text. */
export function readingMessageOf(news: unknown): string {
  const { advice, inLine } = local(readingWords);
  const { code, facts } = Object(news);
  const text = reworded(advice, { code, facts });
  return messageOf(text && facts.line ? inLine(facts.line, text) : (text ?? news));
}
