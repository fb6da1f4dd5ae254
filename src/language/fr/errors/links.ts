// Why a link of Penpa+, f-puzzles or SudokuPad is refused, and what was assumed in reading one.
import type { LINKS as ENGLISH, MarkName } from '../../en/errors/links.ts';
import type { Shape } from '../../shape.ts';
import { cellName, quoted } from '../names.ts';
import { genreOf, kindName } from '../rule-names.ts';

const MARKS: Record<MarkName, string> = {
  shading: 'un fond coloré',
  text: 'le texte',
  shape: 'la forme',
  line: 'un trait',
  'erased-edge': 'un bord effacé',
  'open-cage': 'un contour qui n’est pas une cage de sudoku killer',
  thermometer: 'un thermomètre',
  arrow: 'une flèche',
  'uneven-areas': 'des zones délimitées qui n’ont pas toutes la taille d’une ligne',
  picture: 'une image de fond',
};

const VOUCH =
  'Si vous en connaissez les règles, ajoutez au-dessus du lien une ligne comme "Skyscrapers, 1 park" ou "Sudoku"';

export const LINKS: Shape<typeof ENGLISH> = {
  'link-damaged': () => 'impossible de décoder le lien : est-il tronqué ?',
  'link-too-large': () => 'le lien contiendrait plus de données qu’il n’en faut pour une grille',
  'link-board': () => 'le plateau du lien n’est pas un carré unique fait de cases carrées',
  'link-turned': () => 'le plateau du lien est pivoté ou en miroir : remettez-le à l’endroit dans Penpa+',
  'link-rule': ({ name }) => `le lien comporte la règle ${quoted(name)}, qui ne se joue pas ici`,
  'link-mark': ({ mark, text, cell }) =>
    `le lien comporte ${MARKS[mark]}${mark === 'text' || mark === 'shape' ? ` ${quoted(text)}` : ''}${cell ? ` en ${cellName(cell)}` : ''}, ce qu’aucune règle connue ici n’explique`,
  'link-mentions': ({ word }) =>
    `le titre ou les règles du lien mentionnent ${quoted(word)}, ce que ses marques ne montrent pas. ${VOUCH}`,
  'link-unexplained': () => `le lien ne dit pas que ses marques ont le même sens qu’ici. ${VOUCH}`,
  'link-answer': () =>
    'la solution fournie par le lien enfreint les règles qui y ont été lues : il en suit donc d’autres',
  'link-assumed': ({ kind, hasText }) => {
    const [name, genre] = [kindName(kind), genreOf(kind).genre];
    const read = `d’après ses marques, le lien a été lu comme « ${name.includes(genre) ? name : `${genre} ${name}`} »`;
    return hasText ? `${read} : vérifiez que le texte de ses règles ne demande rien de plus` : read;
  },
  'link-without-check': ({ hasSolution }) =>
    `le lien ne vérifie pas la réponse, car la grille ${hasSolution ? 'a plusieurs solutions' : 'n’a pas de solution'}`,
};
