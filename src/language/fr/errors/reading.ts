// What goes wrong, and what has to be assumed, in reading a puzzle's text.
import { printable } from '../../../data/symbols.ts';
import type {
  BinaryKind,
  READING as ENGLISH,
  readingWords as englishWords,
  FileKind,
  OptionNames,
} from '../../en/errors/reading.ts';
import type { Shape } from '../../shape.ts';
import { cellName, counted, listInWords, quoted, SIDE_ORIGINS } from '../names.ts';
import { boxShape, oneOf, sideName, square, wrong } from './phrases.ts';

const ORDERS = {
  clockwise: 'le sens horaire (haut, droite, puis bas et gauche à rebours)',
  tblr: 'l’ordre tblr (haut, bas, gauche, droite)',
  trbl: 'l’ordre trbl (haut, droite, bas, gauche, sans inversion)',
};
const SOLUTIONS = { unique: 'en a une seule', multiple: 'en a plusieurs', unknown: 'en a peut-être une' };
const FILE_KINDS: Record<FileKind, string> = {
  xml: 'du XML',
  html: 'une page web',
  code: 'du code source',
  json: 'du JSON',
  numbers: 'un tableau de nombres',
  words: 'du texte ordinaire',
};
const AS_CSV = 'depuis un tableur, enregistrez la grille en CSV';
const BINARY_KINDS: Record<BinaryKind, string> = {
  archive: `un classeur ou une archive ; ${AS_CSV}`,
  pdf: 'un PDF ; saisissez ou collez plutôt la grille',
  picture: 'une image',
  unknown: `des données binaires ; ${AS_CSV}`,
};
const MARK_CORNERS = 'pour lever le doute, mettez "." dans ses quatre coins';
const ID = 'l’identifiant de partie';

const sudoku = (size: number): string => `un sudoku ${size}×${size}`;

/** The sentences that advise an option. Its names follow "utilisez". */
export function readingWords(option: OptionNames): Shape<ReturnType<typeof englishWords>> {
  return {
    'order-assumed': ({ order, maybeSudoku }) => {
      const others = (Object.keys(ORDERS) as (keyof typeof ORDERS)[]).filter((other) => other !== order);
      const orSudoku = maybeSudoku ? `, ou ${option.format('sudoku')} pour ${sudoku(4)}` : '';
      return `texte lu comme une liste d’indices dans ${ORDERS[order]} ; sinon, utilisez ${listInWords(others.map(option.order), 'or')}${orSudoku}`;
    },
    'better-order': (facts) => {
      const here = facts.has === 'unsolvable' ? 'n’a pas de solution' : 'a plusieurs solutions';
      const better = facts.better.map(
        ({ order, status }) =>
          `dans ${ORDERS[order]}, elle ${SOLUTIONS[status]} : utilisez ${option.order(order)}`,
      );
      return `dans ${ORDERS[facts.order]}, la liste ${here}, mais ${better.join(' ; et ')}`;
    },
    'not-square': ({ height, width, title }) =>
      [
        `avec ${counted(height, 'ligne')} de ${counted(width, 'case')}, on n’obtient ni une grille ni un cadre d’indices, qui sont carrés`,
        ...(height === 4
          ? [`s’il s’agit des quatre côtés, nommez-les ("haut: …") ou utilisez ${option.order()}`]
          : []),
        ...(title ? [`${quoted(title[1])}, à la ligne ${title[0]}, a été pris pour un titre`] : []),
      ].join(' ; '),
    'grid-or-lists': ({ size }) =>
      `${size} lignes de ${size} nombres ont été lues comme une seule grille ; s’il s’agit ${size === 4 ? 'des quatre côtés d’une grille' : `de ${size} listes d’indices`}, utilisez ${option.order()}`,
    'frame-or-sudoku': ({ size }) =>
      `texte lu comme ${square(size)} dans son cadre d’indices, car les coins sont vides et rien ne dépasse ${size} ; utilisez ${option.format('sudoku')} pour ${sudoku(size + 2)}`,
    'format-mismatch': ({ found, asked }) =>
      `ce texte est au format ${found}, mais ${option.format()} demande ${asked}`,
    'not-a-height': ({ cell, at }) =>
      `${quoted(cell)} en ${cellName(at)} n’est pas une hauteur ; si c’est un symbole, donnez-en la liste avec ${option.symbols()}`,
    'alphabet-assumed': ({ alphabet }) =>
      `texte lu avec les symboles ${alphabet} ; pour en changer, utilisez ${option.symbols()}`,
    'several-alphabets': ({ alphabets }) =>
      `plusieurs alphabets conviennent à ces cases : choisissez ${listInWords(alphabets.map(option.symbols), 'or')}`,
  };
}

export const READING: Shape<typeof ENGLISH> = {
  ...readingWords({
    order: (order) => (order ? `l’ordre ${order}` : 'l’option "order"'),
    format: (name) => (name ? `le format ${name}` : 'l’option "format"'),
    symbols: (alphabet) => (alphabet ? `les symboles ${alphabet}` : 'l’option "symbols"'),
  }),

  // Options
  'unknown-format': ({ name, known }) => wrong('format', name, oneOf(known)),
  'format-against-order': ({ format, order }) => `le format ${format} et l’ordre ${order} se contredisent`,
  'input-not-text': ({ value }) => `l’entrée doit être un texte, et non ${quoted(value)}`,
  'symbols-not-text': ({ value }) => wrong('"symbols"', value, 'un texte ou une liste de chaînes'),

  // Files
  'empty-input': ({ hasComments }) =>
    `le texte est vide${hasComments ? ', hormis des commentaires' : ''} : il ne contient aucune grille`,
  'binary-file': ({ kind }) => `ce n’est pas un fichier texte, mais ${BINARY_KINDS[kind]}`,
  'dimacs-not-read': () => 'le format DIMACS peut être écrit, mais pas lu',
  'unreadable-file': ({ seems, cause, givenUpAt }) =>
    `cela semble être ${FILE_KINDS[seems]}, et aucune grille n’a pu y être lue${givenUpAt ? ` jusqu’à la ligne ${givenUpAt}` : ''}${cause ? ` : ${cause.text}` : ''}`,
  'partly-read-file': ({ seems, cause }) =>
    `cela semble être ${FILE_KINDS[seems]}, et tout n’a pas pu être lu ; collez seulement la grille. Première erreur : ${cause.text}`,
  'record-too-long': () => 'cet enregistrement dépasse la limite d’un million de caractères',
  'nested-too-deep': ({ limit }) => `les crochets sont imbriqués sur plus de ${limit} niveaux`,
  'wrapped-too-deep': () => 'la grille est imbriquée dans trop de listes, de chaînes ou d’adresses',
  'size-out-of-range': ({ size, limit }) =>
    `la taille est ${size}, mais doit être comprise entre 1 et ${limit}`,
  'unknown-text': ({ text }) => `${quoted(text)} n’est une grille dans aucun format connu`,
  'rounded-by-spreadsheet': ({ text }) =>
    `un tableur a arrondi cette grille à ${quoted(text)} : enregistrez-la comme texte`,
  'several-in-line': () => 'la ligne contient plusieurs grilles : mettez chacune sur sa propre ligne',

  // Headings
  'header-without-puzzle': () => 'aucune grille ne suit cet en-tête : il se place au-dessus de sa grille',
  'header-size': ({ found, size, header }) =>
    `la grille fait ${found}×${found}, mais la ligne ${header} annonce ${size}×${size}`,
  'comment-as-rule': ({ header }) => `le commentaire de la ligne ${header} a été appliqué comme une règle`,
  'header-reused': () => 'les règles d’une ligne d’en-tête ont aussi été appliquées aux grilles suivantes',
  'rule-mentioned': ({ word, isKnown, section }) => {
    const advice = section
      ? ` : il faut une section "${section}:" sous la grille`
      : ' ; les règles s’écrivent sur une ligne à part, comme "1 park, diagonals, sums"';
    return `le titre mentionne ${quoted(word)}, qui n’a pas été appliqué comme une règle${isKnown ? advice : ''}`;
  },
  'rule-below-puzzle': ({ word }) =>
    `${quoted(word)} figure après la grille, et n’a pas été appliqué comme une règle`,
  'numbers-left-out': ({ title }) =>
    `la ligne ${title} a été prise pour un titre : ses nombres ne font partie d’aucune grille`,
  'title-before-json': ({ title }) => `la ligne ${title} n’est pas du JSON, et a été prise pour un titre`,
  'section-without-grid': () => 'cette section se place juste sous les lignes de sa grille',
  'section-twice': ({ section }) => `la section "${section}" figure deux fois`,
  'section-rows': ({ count, size }) =>
    `la section a ${counted(count, 'ligne')}, mais ${square(size)} en demande ${size}`,
  'section-mark': ({ cell, example }) =>
    `${quoted(cell)} n’a pas sa place dans cette section, dont les marques ressemblent à ${example}`,

  // Brackets
  'bracket-not-closed': ({ isObject }) =>
    isObject
      ? 'l’objet JSON qui commence ici est tronqué : une accolade ou un crochet n’est jamais refermé'
      : 'la liste qui commence ici est tronquée : un crochet n’est jamais refermé',
  'text-after-bracket': ({ text }) => `${quoted(text)} suit le crochet fermant`,
  'not-a-list': ({ text }) => `${quoted(text)} n’est pas une liste de nombres ou de grilles`,
  'json-syntax': ({ detail }) => `ce n’est pas du JSON valide : ${printable(detail)}`,
  'json-without-start': ({ text }) => `${quoted(text)} n’est pas du JSON valide : il en manque le début`,
  'json-scalar': ({ text }) => `une grille est un objet avec une clé "size", et non ${printable(text)}`,
  'json-key-twice': ({ key }) => `la clé ${quoted(key)} figure deux fois`,
  'json-sides-nested': () =>
    'clé inconnue « clues » : sortez-en "top", "bottom", "left" et "right", à côté de "size"',
  'json-side-twice': ({ key, side }) =>
    `${sideName(side)} figure deux fois, dont une sous le nom ${quoted(key)}`,
  'json-keys-differ': ({ key }) =>
    `${quoted(key)} a une valeur dans la grille, et une autre dans l’objet qui l’entoure`,
  'json-key-left-out': ({ key }) =>
    `la clé ${quoted(key)} contient peut-être une partie de la grille, mais n’a pas été lue`,
  'json-puzzle-left-out': ({ key }) =>
    `la clé ${quoted(key)} semble contenir une autre grille, mais seules celles de "puzzles" ont été lues`,
  'json-key-mentions': ({ key, word }) =>
    `la clé ${quoted(key)} mentionne ${quoted(word)}, qui n’a pas été appliqué comme une règle`,
  'json-without-box': () => 'grille lue sans blocs ; pour un sudoku, ajoutez une clé comme "box": [3, 3]',

  // Rows
  'row-width': ({ count, width }) =>
    `cette ligne est trop ${count < width ? 'courte' : 'longue'} : elle a ${counted(count, 'case')} au lieu de ${width}`,
  'corner-not-blank': ({ cell }) => `un coin du cadre contient ${quoted(cell)}, mais doit rester vide`,
  'not-a-clue': ({ cell }) =>
    `${quoted(cell)} n’est pas un indice : il faut un entier, ou bien 0 ou "." pour un indice absent`,
  'not-a-symbol': ({ cell, at }) => `${quoted(cell)} en ${cellName(at)} ne fait pas partie des symboles`,
  'cross-unclear': () =>
    'x marque un parc : indiquez au-dessus de la grille combien il y en a par ligne, par exemple "1 park"',
  'cross-as-park': () => 'chaque x a été lu comme un parc',
  'cross-as-blank': () =>
    'chaque x a été lu comme une case vide ; pour des parcs, ajoutez au-dessus une ligne comme "1 park"',
  'clues-off-columns': ({ count, size }) =>
    `cette ligne a ${counted(count, 'indice')} pour ${size} colonnes et n’est pas alignée sur elles : écrivez "." pour un indice absent`,
  'no-clue-line': ({ sides }) =>
    `le cadre n’a pas de ligne pour les indices ${listInWords(sides.map((side) => SIDE_ORIGINS[side]))}`,
  'gaps-as-blanks': () =>
    'les trous ont été lus comme des cases vides, d’après la colonne où se trouve chaque nombre',
  'spaces-as-blanks': () =>
    'les espaces ont été lus comme des cases vides, d’après la position de chaque chiffre',
  'boxes-drawn': ({ box }) =>
    `les traits à l’intérieur du cadre ont été lus comme des blocs de sudoku, ${boxShape(box)}`,
  'walls-left-out': () =>
    'les barres changent d’une ligne à l’autre, et les zones qu’elles délimitent n’ont pas été lues',
  'boxes-assumed': ({ size, box }) => {
    if (!box) return `texte lu comme les cases d’${square(size)}, sans indices ni blocs`;
    const turned = ` ; pour d’autres blocs, ajoutez au-dessus une ligne comme "boxes ${box[1]}x${box[0]}"`;
    return `texte lu comme les cases d’${sudoku(size)}, avec des blocs ${boxShape(box)}${box[0] === box[1] ? '' : turned}`;
  },
  'two-sides-only': () =>
    'la première ligne et la première colonne ont été lues comme les indices du haut et de gauche ; les autres côtés n’en ont pas',
  'numbering-left-out': () => 'les numéros des colonnes ou des lignes ont été ignorés',
  'stacked-puzzles': ({ height }) =>
    `aucune ligne vide ne sépare les grilles : chacune a été lue sur ${height} lignes`,
  'rows-filled-up': () =>
    'les lignes n’ont pas la même longueur : les plus courtes ont été complétées à droite par des cases vides',
  'corners-uneven': () =>
    'les lignes du haut et du bas n’ont pas la même longueur : la plus courte a été lue comme n’ayant pas de coins',
  'empty-header-kept': () => 'l’en-tête vide du tableau a été lu comme la première ligne de la grille',
  'margin-unclear': () =>
    `avec des lignes ou des colonnes vides au bord, on ne sait pas où commence la grille ; ${MARK_CORNERS}`,
  'margin-assumed': ({ size }) =>
    `la grille a été lue sur ${size} lignes et ${size} colonnes de la feuille ; ${MARK_CORNERS}`,
  'empty-rows-left-out': () => 'les lignes vides à l’intérieur de la grille ont été ignorées',
  'sudoku-or-cut-frame': () =>
    'aucune case ne contient de 9 : s’il s’agit d’une grille 8×8 dans son cadre d’indices, mettez "." dans ses quatre coins',
  'pencil-marks': () =>
    'texte lu comme des candidats : un chiffre seul est un chiffre donné, et plusieurs sont les notes du joueur, qui n’excluent rien',
  'list-length': ({ count }) => {
    const fewer = count - (count % 4);
    const nearest = [fewer, fewer + 4].filter(Boolean).map((clues) => `${square(clues / 4)} en a ${clues}`);
    return `impossible de former quatre côtés égaux avec ${counted(count, 'indice')} : ${listInWords(nearest)}`;
  },
  'list-joined': ({ count }) => `${count} lignes ont été réunies en une seule liste d’indices`,
  'list-or-tail': () =>
    'une ligne courte a été lue comme une grille à part ; si elle termine la liste précédente, réunissez les lignes',
  'cells-after-clues': ({ count, size }) =>
    `les indices sont suivis de ${counted(count, 'case')}, mais ${square(size)} en a ${size * size}`,
  'line-length': ({ count, size, isSudoku }) =>
    `la ligne a ${counted(count, 'case')}, mais ${isSudoku ? sudoku(size) : square(size)} en demande ${size * size}`,
  'cells-left-out': () => 'les cases qui suivent la grille ne sont pas sa solution, et ont été ignorées',
  'bad-deletion': ({ text }) =>
    `${quoted(text)} n’est pas un candidat éliminé, qui s’écrit avec un chiffre, une ligne et une colonne`,

  // Labels
  'unknown-label': ({ text }) =>
    `${quoted(text)} ne commence pas par "haut", "bas", "gauche", "droite" ou "données"`,
  'label-remark': () =>
    'la remarque qui suit le nom du côté n’est pas comprise : les côtés se lisent de gauche à droite et de haut en bas',
  'side-twice': ({ side }) => `${sideName(side)} figure deux fois`,
  'labelled-side-length': ({ side, count, size }) =>
    `${sideName(side)} a ${counted(count, 'indice')} au lieu de ${size} (0 ou "." pour un indice absent)`,
  'indent-as-blank': ({ from }) =>
    `à partir de la ligne ${from}, chaque ligne commence par un champ vide, qui a été lu comme une case vide ; supprimez-le si ce n’est qu’un retrait, sinon écrivez-y "."`,
  'padding-left-out': ({ size }) =>
    `les champs vides après l’indice ${size} de chaque côté ont été ignorés ; si ce sont des indices absents, écrivez "." dans le dernier`,
  'dashes-left-out': () =>
    'les tirets ont été lus comme de la ponctuation ; si ce sont des indices absents, écrivez "." à leur place',
  'sides-missing': ({ sides }) =>
    `aucune ligne ne donne ${listInWords(sides.map(sideName), 'or')} : ${sides.length > 1 ? 'ils restent' : 'il reste'} sans indices`,
  'labels-as-header': () =>
    'la ligne précédente nomme plusieurs côtés, on ne sait donc pas auquel vont ces indices : placez les indices de chaque côté après son nom',
  'labels-without-clues': () => 'aucun indice ne suit le nom des côtés',
  'givens-rows': ({ count, size }) =>
    `les chiffres donnés occupent ${counted(count, 'ligne')} au lieu de ${size}`,
  'givens-by-cell': () =>
    'les chiffres donnés ne se lisent pas case par case : écrivez-les en lignes, avec "." pour une case vide',

  // Other programs
  'address-without-puzzle': ({ text }) => `l’adresse ${quoted(text)} ne contient pas de grille`,
  'address-not-read': ({ site }) =>
    `ce lien est au format propre à ${site}, qui n’est pas lu : utilisez le lien f-puzzles ou Penpa+ de la grille`,
  'short-link': ({ text }) =>
    `${quoted(text)} est un lien raccourci, qui ne contient pas de grille : ouvrez-le, et copiez la grille depuis la page`,
  'address-percent': () =>
    'l’adresse contient un % qui n’est pas suivi d’un code valide : est-elle tronquée ?',
  'collection-link': ({ number }) =>
    `l’adresse ne contient qu’un nombre, lu comme le n°\u00a0${number} de la collection`,
  'givens-after-space': ({ text }) =>
    `${quoted(text)} ressemble aux chiffres donnés de la grille : rattachez-les par une simple virgule, ou faites précéder une remarque de #`,
  'other-game': ({ name, known }) =>
    `${quoted(name)} est un autre jeu : de cette collection, seuls ${listInWords(known)} sont lus`,
  'id-of-other-game': ({ known }) =>
    `cet identifiant de partie vient d’un autre jeu : de cette collection, seuls ${listInWords(known)} sont lus`,
  'id-without-puzzle': ({ id, isSeed }) =>
    `${quoted(id)} ${isSeed ? 'est une graine aléatoire, qui ne contient' : 'ne contient'} pas de grille : ouvrez la partie dans le jeu et copiez son identifiant, qui comporte un deux-points ("Game > Specific", ou le lien "by game ID")`,
  'id-parameters': ({ text, game, example }) =>
    `${quoted(text)} n’est pas une taille du jeu ${game}, comme ${example}`,
  'id-stray-mark': ({ text }) => `${ID} contient ${quoted(text)} parmi ses cases`,
  'id-cells': ({ count, size }) =>
    count > size * size
      ? `${ID} dépasse les ${size * size} cases d’${square(size)}`
      : `${ID} a ${counted(count, 'case')}, mais ${square(size)} en a ${size * size} : est-il tronqué ?`,
  'id-parts': ({ count, needed }) =>
    `${ID} a ${counted(count, 'élément')} entre virgules, mais ses lettres en demandent ${needed}`,
  'id-walls': ({ size }) => `les cloisons de ${ID} ne correspondent pas à ${square(size)} : est-il tronqué ?`,
  'id-clue-fields': ({ count, size }) =>
    size
      ? `${ID} a ${counted(count, 'champ')} d’indice, mais ${square(size)} en a ${4 * size}`
      : `impossible de former quatre côtés égaux avec ${counted(count, 'champ')} d’indice`,
  'id-clue': ({ field, text }) =>
    `le champ d’indice ${field} contient ${quoted(text)}, qui n’est pas un nombre`,
  'save-line': () => 'cette ligne de la sauvegarde n’est pas de la forme CLÉ:longueur:valeur',
  'save-field-cut': ({ key }) => `le champ ${key} de la sauvegarde est tronqué`,
  'save-field-missing': ({ key }) => `la sauvegarde n’a pas de champ ${key} : est-elle tronquée ?`,
  'save-moves-cut': () => 'la sauvegarde est tronquée : il peut manquer des coups',
  'save-move': ({ text }) => `${quoted(text)} n’est pas un coup possible`,
  'other-genre': ({ name }) =>
    `${quoted(name)} est un autre jeu : de puzz.link, seuls les gratte-ciel et les sudokus sont lus`,
  'board-size-missing': () => 'il manque la taille de la grille : le texte est-il tronqué ?',
  'board-not-square': ({ width, height }) =>
    `la grille fait ${width} de large sur ${height} de haut, mais doit être carrée`,
  'pzpr-sudoku-size': ({ size }) => `puzz.link n’a pas de blocs pour ${sudoku(size)}`,
  'question-marks': () =>
    'les points d’interrogation désignent des nombres inconnus : ils ont été lus comme des cases vides',
  'house-rules': () => 'la grille annonce des règles maison (v:), qui ne sont pas appliquées',
  'address-stray-mark': ({ text }) => `l’adresse contient ${quoted(text)} là où il faudrait un nombre`,
  'address-too-long': ({ size }) => `l’adresse contient plus de cases qu’${square(size)}`,
  'address-cut': ({ inClues }) =>
    `l’adresse s’arrête au milieu des ${inClues ? 'indices' : 'cases'}, et le reste a été laissé vide : est-elle tronquée ?`,
  'address-overrun': ({ inClues }) =>
    `l’adresse va au-delà ${inClues ? 'du dernier indice' : 'de la dernière case'} : un chiffre de trop s’y est peut-être glissé`,
  'pzpr-other-address': ({ address }) =>
    `l’adresse de la ligne ${address} n’est pas celle du fichier qui la précède, et a été laissée de côté`,
  'pzpr-cell': ({ cell }) => `${quoted(cell)} n’est pas une case de fichier pzprv3`,
  'pzpr-rows': ({ count, needed }) => `le fichier a ${counted(count, 'ligne')} au lieu de ${needed}`,
  'pzpr-extra-line': ({ text }) => `${quoted(text)} suit la dernière ligne du fichier pzprv3`,
  'entry-too-tall': ({ height, size }) => `le ${height} du joueur est trop haut pour ${square(size)}`,
  'puzzlekit-tallest': ({ tallest, size }) =>
    `la plus grande hauteur est ${tallest}, mais dans ${square(size)}, elle va de 1 à ${size}`,
  'puzzlekit-rows': ({ count, size }) =>
    `${counted(count, 'ligne suit', 'lignes suivent')}, mais il en faut 4 pour les indices et ${size} pour les cases`,
  'puzzlekit-boxes': ({ box }) =>
    `la première ligne ne donne pas de hauteur maximale, ce qui désigne un sudoku ; il a été lu ${box ? `avec des blocs ${boxShape(box)}` : 'sans blocs'}`,
  'wiki-cells': ({ count }) => `l’adresse a ${counted(count, 'case')}, mais ${sudoku(9)} en demande 81`,
  'wiki-packed': ({ text }) =>
    `la forme compacte de SudokuWiki ${quoted(text)} est tronquée, ou n’est pas prise en charge : utilisez le lien à 81 chiffres`,
  'wiki-variant': ({ name }) => `les grilles ${name} de SudokuWiki ne sont pas prises en charge`,

  // Grids
  'grid-key-missing': ({ key }) => `l’objet JSON n’a pas de clé "${key}"`,
  'several-grids': ({ count }) => `il y a ${count} grilles, mais il en faut une seule`,
  'grid-of-other-clues': () => 'les indices qui entourent ces cases ne sont pas ceux de cette grille',
  'candidates-not-square': ({ size }) =>
    `les candidats doivent former ${size} lignes de ${size} cases, chacune étant une liste de hauteurs`,
  'candidates-cells': ({ count, size }) =>
    `les candidats couvrent ${counted(count, 'case')}, mais ${square(size)} en a ${size * size}`,
  'candidates-not-listed': ({ at }) => `les candidats de ${cellName(at)} ne forment pas une liste`,
  'candidate-not-height': ({ at, value }) =>
    `les candidats de ${cellName(at)} comprennent ${quoted(value)}, qui n’est pas une hauteur ici`,
  'candidates-not-heights': ({ at, cell }) =>
    `les candidats de ${cellName(at)}, ${quoted(cell)}, ne sont pas tous des hauteurs`,
};

export function inLine(line: number, text: string): string {
  return `ligne ${line} : ${text}`;
}
