// What cannot be printed, and why.
import type { PRINT_ERRORS as ENGLISH, FontPlace, OptionName, TextPlace } from '../../en/errors/print.ts';
import type { ExercisePlace } from '../../facts/paper.ts';
import type { Shape } from '../../shape.ts';
import { counted, LEVEL_NAMES, listInWords, quoted } from '../names.ts';
import { exerciseNumber, NO_ANSWER } from '../paper-phrases.ts';
import { oneOf, wrong } from './phrases.ts';

const OPTION_NAMES: Record<OptionName, string> = {
  perPage: 'nombre de grilles par page',
  link: 'lien',
  words: 'mot à remplacer',
  worked: 'corrigés détaillés',
  workedStyle: 'style des corrigés',
  pupils: 'nombre d’élèves',
  firstNumber: 'premier numéro',
  chapters: 'type de chapitres',
  picture: 'image',
  palette: 'palette',
};

/** All masculine and singular. */
const TEXT_NAMES = {
  title: 'le titre',
  subtitle: 'le sous-titre',
  author: 'le nom de l’auteur',
  imprint: 'le texte des mentions légales',
  rules: 'le texte des règles',
  baseUrl: 'le lien de base',
};

const BOOK_PARTS = {
  subtitle: 'un sous-titre',
  author: 'un auteur',
  imprint: 'des mentions légales',
  chapters: 'des chapitres',
};

const exerciseName = (place: ExercisePlace): string => `la grille ${exerciseNumber(place)}`;

function textName(place: TextPlace): string {
  if (place.kind === 'word') return `le mot pour "${place.key}"`;
  if (place.kind === 'pupil') return `le nom de l’élève ${place.index + 1}`;
  if (place.kind === 'symbol') return `le symbole ${place.height} de ${exerciseName(place.exercise)}`;
  return TEXT_NAMES[place.kind];
}

function fontName(font: FontPlace): string {
  if (typeof font === 'object') return font.file;
  if (typeof font === 'number') return `la police supplémentaire ${font + 1}`;
  return `la police ${font === 'bold' ? 'grasse' : 'normale'}`;
}

function characterName(character: string): string {
  const codes = [...character].map((part) =>
    part.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0'),
  );
  return `${quoted(character)} (U+${codes.join(' U+')})`;
}

function has({ place, character }: { place: TextPlace; character: string }): string {
  return `${textName(place)} contient ${characterName(character)}`;
}

const crowding = ({ paper, perPage }: { paper: string; perPage: number }): string =>
  `au format ${paper} avec ${counted(perPage, 'grille')} par page`;

/** With a decimal comma. */
const mm = (length: number): string => `${String(length).replace('.', ',')}\u00a0mm`;

export const PRINT_ERRORS: Shape<typeof ENGLISH> = {
  'print-puzzles-not-list': ({ value }) => `les grilles doivent former une liste, et non ${quoted(value)}`,
  'print-needs-fonts': () => 'l’option "fonts" est nécessaire : voir skyscrapers/print/fonts',
  'print-unknown-option': ({ key, meant }) =>
    `option inconnue ${quoted(key)}${meant ? ` : vouliez-vous écrire "${meant}" ?` : ''}`,
  'print-choice': ({ option, value, choices }) => wrong(OPTION_NAMES[option], value, oneOf(choices)),
  'print-range': ({ option, value, low, high }) =>
    wrong(OPTION_NAMES[option], value, `un entier de ${low} à ${high}`),
  'print-not-text': ({ place, value }) => `${textName(place)} doit être un texte, et non ${quoted(value)}`,
  'print-text-too-long': ({ place, length, most }) =>
    `${textName(place)} compte ${length} caractères, mais il n’y a de place que pour ${most}`,
  'print-paper': ({ value, names }) =>
    wrong('papier', value, `${names.join(', ')} ou un format comme 148x210mm ou 6x9in`),
  'print-paper-size': ({ paper, least, most }) =>
    `le papier fait ${paper}, mais ses côtés doivent mesurer de ${least} à ${mm(most)}`,
  'print-needs-book': ({ option }) => `seul un livre peut avoir ${BOOK_PARTS[option]}`,
  'print-book-for-pupils': () => 'un livre ne peut pas avoir une fiche différente par élève',
  'print-imprint-too-tall': () => 'les mentions légales dépassent une page',
  'print-counts': ({ given, needed }) =>
    `il y a ${counted(given, 'quantité')}, mais les tailles et les niveaux en demandent ${needed} : donnez-en une par niveau de chaque taille, ou un seul total`,
  'print-level-lacking': ({ size, level, levels }) =>
    `une telle grille ${size}×${size} n’existe pas au niveau ${LEVEL_NAMES[level]}, seulement au niveau ${listInWords(
      levels.map((each) => LEVEL_NAMES[each]),
      'or',
    )} : choisissez d’autres tailles ou d’autres niveaux`,
  'print-all-excluded': () => 'toutes les grilles font partie de celles à exclure',
  'print-pdf-without-list': ({ file }) =>
    `${file} ne contient pas la liste de ses grilles : utilisez le PDF tel que ce programme l’a créé, ou un fichier de grilles`,
  'print-rules-empty': () => 'le texte des règles est vide',
  'print-rules-too-tall': () => 'le texte des règles dépasse une page',
  'print-base-url': ({ value }) =>
    wrong('adresse du jeu', value, 'une adresse comme https://example.org/play/'),
  'print-link-needs-url': () => 'un lien a besoin de l’adresse du jeu',
  'print-link-too-long': ({ exercise, length, most }) =>
    `le lien vers ${exerciseName(exercise)} compte ${length} caractères, mais un code QR n’en contient que ${most}`,
  'print-cell-size': ({ value, least }) => wrong('taille des cases', value, `au moins ${mm(least)}`),
  'print-no-puzzle': () => 'il n’y a aucune grille à imprimer',
  'print-too-many': ({ most }) =>
    `un fichier contient au plus ${most} grilles : imprimez celles-ci en plusieurs fois`,
  'print-unequal-shares': ({ pupils, count, enough }) =>
    `impossible de partager également ${counted(count, 'grille')} entre ${pupils} élèves : il en faudrait ${enough}`,
  'print-cells-too-small': (facts) => {
    const ways = [
      ...(facts.perPage > 1 ? ['avec moins de grilles par page'] : []),
      ...(facts.hasLinks ? ['sans lien'] : []),
    ];
    const advice = ways.length > 0 ? ` : essayez ${ways.join(' ou ')}` : '';
    return `${crowding(facts)}, les cases feraient moins de ${mm(facts.least)}${advice}`;
  },
  'print-cells-too-large': (facts) =>
    `des cases de ${mm(facts.cellMm)} ne tiennent pas ${crowding(facts)}, où le maximum est de ${mm(facts.most)} : choisissez des cases plus petites${facts.perPage > 1 ? ' ou moins de grilles par page' : ''}`,
  'print-no-page': ({ value, last }) => `il n’y a pas de page ${quoted(value)} : elles vont de 0 à ${last}`,
  'print-nothing-to-draw': ({ picture, status }) =>
    `il n’y a pas de ${picture === 'city' ? 'ville' : 'solution'} à dessiner : la grille ${NO_ANSWER[status]}`,

  'print-font-damaged': ({ font }) =>
    `${fontName(font)} n’est pas un fichier de police .ttf, .otf ou .ttc complet`,
  'print-font-without-outlines': ({ font }) =>
    `${fontName(font)} n’a pas de contours utilisables dans un PDF : prenez une police simple, d’une seule couleur`,
  'print-control-character': (facts) => `${has(facts)}, un caractère de contrôle, qui ne s’imprime pas`,
  'print-script': (facts) =>
    `${has(facts)}, dont l’écriture${facts.script ? ` (${facts.script})` : ''} ne peut pas être composée correctement dans un PDF`,
  'print-needs-font': (facts) =>
    `${has(facts)}, qui manque dans la police fournie : ajoutez une police qui le contient`,
  'print-fonts-lack': (facts) => `${has(facts)}, qu’aucune des polices ne peut imprimer`,
  'print-blank-text': ({ place, text }) =>
    `${textName(place)} est ${characterName(text)}, qui ne laisserait qu’un blanc à l’impression`,
  'print-no-glyph': ({ character }) => `aucune police ne contient ${characterName(character)}`,

  'print-no-answer': ({ exercise, status }) =>
    `${exerciseName(exercise)} ${NO_ANSWER[status]} : elle est imprimée sans corrigé`,
  'print-repeat': ({ exercise, earlier, isTurned }) =>
    `${exerciseName(exercise)} reprend ${exerciseName(earlier)}${isTurned ? ', pivotée ou en miroir' : ''}`,
  'print-excluded': ({ count }) =>
    counted(
      count,
      'grille est exclue et ne sera pas imprimée',
      'grilles sont exclues et ne seront pas imprimées',
    ),
  'print-credit-left-out': ({ exercise, part, character }) =>
    `${TEXT_NAMES[part]} de ${exerciseName(exercise)} est omis : ${character ? `${characterName(character)} ne peut pas être imprimé` : 'il est trop long, ou vide'}`,
  'print-not-worked-out': ({ exercise }) =>
    `le corrigé de ${exerciseName(exercise)} n’a pas pu être établi dans le temps imparti`,
};
