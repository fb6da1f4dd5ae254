// Progress files, the collection, and searches that run out.
import type { COLLECTION_ERRORS as COLLECTION } from '../../en/errors/collection.ts';
import type { PLAYING as ENGLISH } from '../../en/errors/playing.ts';
import type { BUDGET_ERRORS as BUDGET } from '../../en/errors/search.ts';
import type { Shape } from '../../shape.ts';
import { counted, quoted } from '../names.ts';

export const PLAYING: Shape<typeof ENGLISH> = {
  'not-progress-file': ({ isJson }) =>
    `ce n’est pas un fichier de progression complet : ${isJson ? 'il ne vient pas du jeu' : 'il est tronqué, ou ce n’est pas du JSON'}`,
  'progress-version': ({ version }) =>
    `ce fichier de progression est au format ${version}, qui demande une version plus récente du jeu`,
};

export const COLLECTION_ERRORS: Shape<typeof COLLECTION> = {
  'no-such-number': ({ found, last }) =>
    `il n’y a pas de grille ${quoted(found)} : la collection va de 1 à ${last}`,
  'no-such-block': ({ found }) => `la collection a les tailles 4 à 9, et non ${quoted(found)}`,
  'not-a-number-range': ({ found }) => `${quoted(found)} n’est ni un numéro ni une plage, comme 734 ou 1-12`,
};

export const BUDGET_ERRORS: Shape<typeof BUDGET> = {
  'out-of-nodes': ({ maxNodes }) => `pas de réponse en ${counted(maxNodes, 'nœud')}`,
  'out-of-time': () => 'pas de réponse dans le temps imparti',
  'out-of-budget': () => 'pas de réponse dans la limite fixée',
};
