import type { StreetFacts } from '../../../facts/paper.ts';
import { asHidden } from '../../paper-phrases.ts';

export default function tellStreet({ clue, seen, hidden }: StreetFacts): string {
  return `on voit ${seen.join(' + ')} = ${clue}, ${asHidden(hidden)}`;
}
