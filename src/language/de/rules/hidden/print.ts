import type { StreetFacts } from '../../../facts/paper.ts';
import { theHeights } from '../../paper-phrases.ts';

export default function tellStreet({ clue, seen }: StreetFacts): string {
  return `Du siehst ${theHeights(seen)}; das erste verdeckte Haus ist die ${clue}`;
}
