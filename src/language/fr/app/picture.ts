import type English from '../../en/app/picture.ts';
import type { Shape } from '../../shape.ts';
import { placeName } from '../scanning.ts';

export default {
  title: 'Lire une image',
  reading: 'Lecture de l’image, sur cet appareil…',
  straightened: 'L’image redressée',
  place: ({ place, value, isAnswer, isDoubtful }) =>
    `${placeName(place)} : ${value || 'vide'}${isAnswer ? ', réponse' : ''}${isDoubtful ? ', à vérifier' : ''}`,
  howToMend: 'Une touche corrige l’emplacement sélectionné, et la flèche passe au suivant.',
  isAnswer: 'Ce chiffre est ma réponse, pas un chiffre donné',
  moveCorners: 'Mal cadrée ? Déplacer les coins',
  use: 'Utiliser cette grille',

  whole: 'L’image entière',
  corners: {
    topLeft: 'Coin supérieur gauche',
    topRight: 'Coin supérieur droit',
    bottomRight: 'Coin inférieur droit',
    bottomLeft: 'Coin inférieur gauche',
  },
  dragCorners:
    'Faites glisser les quatre anneaux sur les coins de la grille, en laissant les indices à l’extérieur.',
  gridSize: 'Taille de la grille',
  countCells: 'Compter les cases',
  read: 'Lire cette grille',
  back: 'Retour',
} satisfies Shape<typeof English>;
