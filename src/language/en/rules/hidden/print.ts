import type { StreetFacts } from '../../../facts/paper.ts';
import { listInWords } from '../../names.ts';

export default function tellStreet({ clue, seen }: StreetFacts): string {
  return `you see the ${listInWords(seen.map(String))}; the first building that is hidden is the ${clue}`;
}
