import type English from '../../../en/rules/regions/web.ts';
import type { Shape } from '../../../shape.ts';
import { counted } from '../../names.ts';

export default {
  help: 'Ziehe von einem leeren Feld aus, um ein neues Gebiet zu malen, oder aus einem Gebiet heraus, um es zu vergrößern. Du kannst auch in jedes Feld die Nummer seines Gebiets eingeben.',
  wrongSize: (region, cells, needed) =>
    `Gebiet ${region} hat ${counted(cells, 'Feld', 'Felder')}, braucht aber ${needed}.`,
  unpainted: (cells) => `${counted(cells, 'Feld gehört', 'Felder gehören')} noch zu keinem Gebiet.`,
} satisfies Shape<typeof English>;
