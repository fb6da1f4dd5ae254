import type { House } from '../../../data/house.ts';
import type { Cell } from '../../../data/puzzle.ts';
import type English from '../../en/app/sudoku.ts';
import type { Shape } from '../../shape.ts';
import { capitalized, cellName, counted, listInWords } from '../names.ts';
import { houseName } from '../rule-names.ts';

const placeName = ({ row, col }: Cell): string => `ligne ${row + 1}, colonne ${col + 1}`;

function placesIn({ kind }: House, cells: readonly Cell[]): string {
  if (kind === 'row') return `colonnes ${listInWords(cells.map(({ col }) => String(col + 1)))}`;
  if (kind === 'column') return `lignes ${listInWords(cells.map(({ row }) => String(row + 1)))}`;
  return cells.map(placeName).join(' et ');
}

export default {
  eyebrow: (page, count) => `Sudoku · page ${page} sur ${count}`,
  pages: { specification: 'Paramètres', entry: 'Saisie de la grille', solver: 'Résolution' },
  board: (size) => `Sudoku de ${size} sur ${size}`,
  solve: 'Résoudre',
  draft: ([width, height], givens) => `Blocs de ${width}×${height}, ${counted(givens, 'chiffre donné')}`,

  specification: {
    question:
      'Quelle est la taille d’un bloc de votre sudoku, et que contient-il ? Le sudoku classique a des blocs de 3×3.',
    width: 'Largeur du bloc',
    height: 'Hauteur du bloc',
    fillWith: 'Séries',
    summary: (size, unused) =>
      unused > 0
        ? `Une grille ${size}×${size}. Elle utilise ${size > 1 ? `les ${size} premiers symboles` : 'le premier symbole'} et en laisse ${unused} de côté.`
        : `Une grille ${size}×${size}. Tous les caractères conviennent : chiffres, lettres ou émojis.`,
    haveText: 'Vous l’avez sous forme de texte ?',
    badSide: (side, most) =>
      `La ${side === 'width' ? 'largeur' : 'hauteur'} du bloc doit être un entier de 1 à ${most}.`,
    tooFew: ([width, height], needed, count) =>
      `Pas assez de symboles : des blocs de ${width}×${height} en demandent ${needed}, mais il n’y en a ${count > 1 ? `que ${count}` : count ? 'qu’un' : 'aucun'}.`,
    repeated: (symbols) =>
      `${listInWords(symbols.map((symbol) => `« ${symbol} »`))} se ${symbols.length === 1 ? 'répète' : 'répètent'} : les symboles doivent être tous différents.`,
  },

  entry: {
    heading: (size, [width, height]) => `Grille ${size}×${size}, blocs de ${width}×${height}`,
    symbols: 'Symboles :',
    help: 'Tapez les chiffres donnés, et déplacez-vous avec les flèches ou du doigt. Vous pouvez aussi coller une grille, en entier ou ligne par ligne.',
    cell: (cell) => capitalized(placeName(cell)),
    soFar: (givens) => `${counted(givens, 'chiffre donné')} pour l’instant.`,
    stranger: (text, cell) => `« ${text} » (${placeName(cell)}) ne fait pas partie des symboles.`,
    clash: (symbol, house, cells) =>
      `Ces chiffres donnés se contredisent : « ${symbol} » figure ${cells.length === 2 ? 'deux' : cells.length} fois dans ${houseName(house)} (${placesIn(house, cells)}).`,
    moreProblems: (count) =>
      `${counted(count, 'autre erreur est signalée', 'autres erreurs sont signalées')} sur la grille.`,
    cleared: 'La grille a été vidée.',
    previous: 'Grille précédente',
  },

  pasting: {
    paste: 'Coller',
    title: 'Coller une grille',
    pasteHere: 'Cette page n’a pas accès au presse-papiers : collez le texte ici',
    take: 'Remplir la grille',
    replaced: 'La grille collée a remplacé la vôtre.',
    isIn: 'La grille collée est en place.',
    isFirst: (count) => `C’est la première des ${count} grilles.`,
    onlyGivens:
      'Ses réponses et ses notes ont été laissées de côté : la page Solveur, dans le menu du haut, les accepte.',
    part: (cells, from) => `${counted(cells, 'case collée')} à partir de ${cellName(from)}.`,
    refused: 'Rien n’a été collé.',
    noText: 'Le presse-papiers ne contient pas de texte.',
    noRoom: (cells) => `La place manque pour ${counted(cells, 'case')} à partir de la case sélectionnée.`,
    notSudoku:
      'Ce n’est pas un sudoku classique. La page Solveur, dans le menu du haut, accepte toutes les grilles.',
  },

  elimination: {
    invitation: 'Appuyez sur Résoudre pour voir les candidats disparaître, tour après tour.',
    start: 'Au départ, chaque case vide contient tous les symboles, en rouge.',
    working: 'Calcul en cours…',
    round: (number, technique) => `Tour ${number} : ${technique}`,
    effect: (removed, decided) =>
      `${counted(removed, 'candidat éliminé')}${decided > 0 ? `, ${counted(decided, 'case trouvée')}` : ''}`,
    log: 'Tours, du plus récent au plus ancien',
    logged: (technique) => `${technique} :`,
    search: 'Essais et erreurs',
    searchSolved:
      'Faute d’une preuve courte trouvée à temps, une recherche a essayé toutes les suites possibles. Seule celle-ci convient.',
    searchFailed: 'Une recherche a essayé toutes les suites possibles : chacune enfreint une règle.',
    solved: (rounds) => ['', 'Terminé', ` en ${counted(rounds, 'tour')}. C’est la seule solution.`],
    unsolvable: (reason) => [
      '',
      'Contradiction.',
      ` ${reason} Il n’y a donc pas de solution : vérifiez les chiffres donnés.`,
    ],
    multiple: () => [
      'Cette grille a ',
      'plusieurs solutions',
      ' : aucun raisonnement ne peut remplir toutes les cases. Manque-t-il un chiffre donné ?',
    ],
    zoom: 'Cases',
    zooms: { whole: 'Tout voir', readable: 'Lisibles', enlarged: 'Agrandies' },
    reset: 'Recommencer',
    pause: 'Pause',
    resume: 'Reprendre',
    step: 'Un tour',
    skip: 'Aller à la fin',
    speed: 'Vitesse',
    newPuzzle: 'Nouvelle grille',
    emptied: 'La grille a été vidée pour en saisir une nouvelle.',
  },
} satisfies Shape<typeof English>;
