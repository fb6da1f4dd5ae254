import type English from '../../en/app/editing.ts';
import type { Shape } from '../../shape.ts';

export default {
  earlierDrafts: 'Anciens brouillons',
  chooseDraft:
    'Choisissez celui que vous voulez reprendre. La grille actuelle prendra sa place dans cette liste.',
  canUndo: '« Annuler » rétablit ce qui s’y trouvait.',
  storageFails:
    'Le stockage de ce navigateur est plein ou bloqué : votre grille sera perdue à la fermeture de la page.',
  clear: 'Vider',
  moveOn: 'Avancer',
  largerCells: 'Agrandir les cases',
  symbols: 'Symboles',
  takePhoto: 'Photographier',
  choosePicture: 'Lire une image',
  backToPicture: 'Revenir à l’image',
  pictureTaken: 'La grille de l’image a remplacé votre brouillon.',
} satisfies Shape<typeof English>;
