import type { StreetFacts } from '../../../facts/paper.ts';
import { asHidden } from '../../paper-phrases.ts';

export default function tellStreet({ clue, seen, hidden }: StreetFacts): string {
  return `${asHidden(hidden)}、見える高さの積は${seen.join('×')}=${clue}です`;
}
