import { asHidden, type StreetFacts } from '../../paper.ts';

export function tellStreet({ clue, seen, hidden }: StreetFacts): string {
  return `you see ${seen.join(' + ')} = ${clue}, ${asHidden(hidden)}`;
}
