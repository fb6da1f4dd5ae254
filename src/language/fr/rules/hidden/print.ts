import type { StreetFacts } from '../../../facts/paper.ts';
import { buildings } from '../../paper-phrases.ts';

export default function tellStreet({ clue, seen }: StreetFacts): string {
  return `on voit ${buildings(seen)} ; le premier immeuble caché est le ${clue}`;
}
