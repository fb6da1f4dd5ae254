import { listInWords } from '../../names.ts';
import type { StreetFacts } from '../../paper.ts';

export function tellStreet({ clue, seen }: StreetFacts): string {
  return `you see the ${listInWords(seen.map(String))}; the first building that is hidden is the ${clue}`;
}
