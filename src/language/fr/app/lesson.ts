import type English from '../../en/app/lesson.ts';
import type { Shape } from '../../shape.ts';

export default {
  pages: {
    seeing: {
      ask: 'Chaque nombre est la hauteur d’un immeuble. Vous êtes au bout de cette rue, à gauche. Choisissez tous les immeubles que vous voyez.',
      moral:
        'Vous en voyez 3 : de ce côté, l’indice est donc 3. Un immeuble cache tous les immeubles plus bas situés derrière lui.',
    },
    one: {
      ask: 'Ici, l’indice est 1. Échangez les immeubles deux par deux, jusqu’à n’en voir qu’un seul.',
      moral:
        'À côté d’un indice 1 se trouve toujours l’immeuble le plus haut. C’est le meilleur endroit pour commencer une grille.',
    },
    all: {
      ask: 'Échangez maintenant les immeubles jusqu’à les voir tous les quatre.',
      moral:
        'Seul un escalier permet de tous les voir. Plus l’indice est grand, plus les grands immeubles doivent être loin.',
    },
    grid: {
      ask: 'Chaque ligne et chaque colonne contient une seule fois chaque hauteur. Quelle hauteur va dans la case éclairée ?',
      moral:
        'Sa ligne a déjà le 1 et le 4, sa colonne le 3. Vous connaissez toutes les règles ! En cas de blocage, demandez une aide.',
    },
  },
  isHidden: (height, behind) => `Le ${height} est caché derrière le ${behind}.`,
  seesOther: (seen, clue) => `Vous en voyez ${seen}, et l’indice en demande ${clue}.`,
  inRow: (height) => `Il y a déjà un ${height} dans cette ligne.`,
  inColumn: (height) => `Il y a déjà un ${height} dans cette colonne.`,
  seen: 'visible',
  hidden: 'caché',
  example: 'Exemple',
  skip: 'Passer',
  next: 'Continuer',
  play: 'Jouer une grille facile',
} satisfies Shape<typeof English>;
