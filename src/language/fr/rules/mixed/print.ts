import type { StreetFacts } from '../../../facts/paper.ts';

export default function tellStreet({ seen }: StreetFacts): string {
  return `on voit ${seen.length} immeubles et le premier est de hauteur ${seen[0]} : l’indice peut donc être ${seen.length} ou ${seen[0]}`;
}
