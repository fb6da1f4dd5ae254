import type { StreetFacts } from '../../../facts/paper.ts';
import { shortList } from '../../names.ts';

export default function tellStreet({ clue, seen }: StreetFacts): string {
  return `見えるのは${shortList(seen.map(String))}で、最初に隠れるビルは${clue}です`;
}
