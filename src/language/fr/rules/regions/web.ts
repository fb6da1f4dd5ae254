import type English from '../../../en/rules/regions/web.ts';
import type { Shape } from '../../../shape.ts';
import { counted } from '../../names.ts';

export default {
  help: 'Glissez depuis une case vide pour peindre une nouvelle région, ou hors d’une région pour l’agrandir. Ou tapez le numéro de région de chaque case.',
  wrongSize: (region, cells, needed) =>
    `La région ${region} a ${counted(cells, 'case')} au lieu de ${needed}.`,
  unpainted: (cells) => `Il reste ${counted(cells, 'case')} sans région.`,
} satisfies Shape<typeof English>;
