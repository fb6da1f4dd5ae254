import type English from '../../en/app/share.ts';
import type { Shape } from '../../shape.ts';

export default {
  fromGame: 'Le lien ouvre cette grille à son début, sans vos coups.',
  fromSolver: 'Le lien contient la grille elle-même, sans vos réponses.',
  opensIn: 'Il s’ouvre dans',
  destinations: { game: 'Le jeu', solver: 'Cette page', embed: 'Votre page web' },
  snippet: 'Code HTML à coller dans votre page',
  copySnippet: 'Copier le code',
  title: 'Titre',
  author: 'Auteur',
  link: 'Lien',
  copyLink: 'Copier le lien',
  send: 'Envoyer…',
  copied: 'Copié.',
  selected: 'Le texte est sélectionné : il ne reste qu’à le copier.',
} satisfies Shape<typeof English>;
