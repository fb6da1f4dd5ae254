import type English from '../../en/app/dialogs.ts';
import type { GameName } from '../../en/app/dialogs.ts';
import type { Shape } from '../../shape.ts';
import { counted, LEVEL_NAMES } from '../names.ts';

function gameName({ number, kind, level }: GameName): string {
  return `${number ? `N°\u00a0${number}, ` : ''}${kind}${level ? `, ${LEVEL_NAMES[level]}` : ''}`;
}

const STATES = {
  open: '',
  other: ', autre version',
  solved: ', résolue',
  revealed: ', solution affichée',
  discarded: ', abandonnée',
};

const DIRECTIONS = {
  R: 'une ligne, de gauche à droite',
  L: 'une ligne, de droite à gauche',
  D: 'une colonne, de haut en bas',
  U: 'une colonne, de bas en haut',
};

export default {
  titles: {
    menu: 'Menu',
    why: 'Pourquoi ?',
    chooser: 'Choisir une grille',
    collection: 'La collection',
    practice: 'Travailler une technique',
    lesson: 'Apprendre à jouer',
    progress: 'Progression',
    settings: 'Réglages',
    controls: 'Souris, doigt et clavier',
    share: 'Partager cette grille',
  },

  menu: {
    play: 'Jouer',
    chooser: { label: 'Choisir', detail: 'Taille, niveau…' },
    daily: { label: 'Grille du jour', detail: 'Déjà terminée' },
    collection: { label: 'Collection', detail: 'Les 3\u00a0000 grilles' },
    progress: { label: 'Progression', detail: 'Temps, export…' },
    thisGame: 'Cette partie',
    restart: { label: 'Recommencer', detail: 'Vider la grille' },
    fillNotes: { label: 'Tout annoter', detail: 'Chaque case vide' },
    share: { label: 'Partager', detail: 'Un lien vers la grille' },
    settings: { label: 'Réglages', detail: 'Mode, aides, thème' },
    learn: 'Apprendre',
    lesson: { label: 'Leçon', detail: 'Les règles en bref' },
    practice: { label: 'Entraînement', detail: 'Une technique' },
    controls: { label: 'Commandes', detail: 'Souris et clavier' },
  },

  why: {
    stale: 'La grille a changé depuis cette aide.',
    code: (rule, direction) =>
      `${rule}${direction} désigne la règle classique ${rule}, appliquée à ${DIRECTIONS[direction]}.`,
    where: 'Où',
    idea: 'L’idée',
    proof: 'La preuve',
  },

  chooser: {
    anySize: 'Toutes',
    level: 'Niveau',
    anyLevel: 'Tous',
    source: 'Origine',
    fromCollection: 'La collection',
    generated: 'Grille inédite',
    addRules: 'Ajouter des règles',
    remark: '« Nouvelle » en proposera d’autres du même genre.',
    start: 'Commencer',
  },

  collection: {
    done: (done, count) => `${counted(done, 'terminée')} sur ${count}`,
    doneTile: (number, time) => `${number}, terminée en ${time}`,
    doneTip: (time) => `Terminée en ${time}`,
  },

  practice:
    'Vous recevez une nouvelle grille, jouée jusqu’au moment où cette technique est la plus simple pour avancer. Pour une technique rare, la recherche peut prendre un moment.',

  times: {
    none: 'Terminez une grille, et votre temps s’affichera ici.',
    puzzles: 'Grilles',
    done: 'Terminées',
    best: 'Record sans aide',
  },

  games: {
    name: gameName,
    standing: ({ answered, cells, time, state }) =>
      `${counted(answered, 'case')} sur ${cells} en ${time}${STATES[state]}`,
    unfinished: 'Parties en cours',
    ended: 'Parties terminées',
    discard: (game) => `Abandonner la partie ${gameName(game)}`,
    discarded: (game) => `Partie abandonnée : ${gameName(game)}.`,
  },

  backup: {
    heading: 'Sauvegarde et autres appareils',
    onlyHere: 'La progression n’est conservée que dans ce navigateur.',
    isSafe: 'Le navigateur a accepté de ne pas l’effacer de lui-même.',
    isAtRisk:
      'Un navigateur peut l’effacer en votre absence, comme le fait Safari au bout de sept jours. Pour la garder, exportez-la de temps en temps, ou ajoutez cette application à l’écran d’accueil et importez-y votre progression.',
    onlyAdds: 'L’importation ne fait qu’ajouter : elle garde le meilleur temps et la partie la plus avancée.',
    export: 'Exporter',
    import: 'Importer',
    tooLarge: (megabytes) => `Un fichier de progression ne dépasse pas ${megabytes} Mo.`,
    imported: (games, results) =>
      `Importation terminée : ${counted(games, 'partie')} et ${counted(results, 'résultat')}.`,
    known: (games) =>
      `${counted(games, 'partie était déjà ici, au moins aussi avancée', 'parties étaient déjà ici, au moins aussi avancées')}.`,
    diverged: (games) =>
      `${counted(games, 'partie avait', 'parties avaient')} pris ici une autre tournure : les deux versions sont conservées, et c’est la plus avancée qui s’ouvre.`,
    damaged: (entries) => `${counted(entries, 'entrée était illisible', 'entrées étaient illisibles')}.`,
    partial: (games) =>
      `Dans ${counted(games, 'partie')}, le temps ou les derniers coups étaient endommagés et sont perdus.`,
    notStored: 'Le stockage est plein ou bloqué : gardez le fichier.',
  },

  settings: {
    mode: 'Mode',
    classic: 'Classique',
    keypad: 'Pavé',
    classicRule: 'Au départ, chaque case contient tous ses candidats, que vous éliminez d’un clic.',
    keypadRule: 'Au départ, les cases sont vides. Choisissez-en une, puis saisissez sa hauteur ou vos notes.',
    tooLargeForClassic: 'Une grille aussi grande se joue toujours au pavé.',
    tidy: 'Nettoyer les notes quand une hauteur est placée',
    showRules: 'Signaler les doublons, les règles enfreintes et les indices respectés',
    showClock: 'Afficher le chronomètre',
    theme: 'Thème',
    themes: { system: 'Automatique', light: 'Clair', dark: 'Sombre' },
  },

  controls: {
    pointer: 'Les candidats en mode classique',
    gestures: [
      { gesture: 'Clic ou appui', effect: 'Élimine le candidat' },
      { gesture: 'Clic droit', effect: 'Le valide' },
      { gesture: 'Clic du milieu, Maj + clic ou second appui', effect: 'Le rétablit' },
      { gesture: 'Clic du milieu sur la baguette', effect: 'Explique l’aide, comme « Pourquoi ? »' },
    ],
    keyboard: 'Clavier',
    caps: {
      shift: 'Maj',
      alt: 'Alt',
      control: 'Ctrl',
      space: 'Espace',
      backspace: 'Retour arrière',
      delete: 'Suppr',
    },
    effects: {
      move: 'Se déplacer',
      enter: 'Saisir une hauteur ou un parc',
      note: 'Ajouter ou retirer une note',
      notes: 'Activer ou désactiver les notes',
      erase: 'Effacer',
      hint: 'Aide ; une seconde fois pour l’appliquer',
      nudge: 'Piste : où, puis l’idée, puis la preuve',
      why: 'Pourquoi ?',
      step: 'Reculer et avancer dans une preuve',
      check: 'Vérifier ; une seconde fois pour effacer les erreurs',
      undo: 'Annuler',
      redo: 'Rétablir',
      flag: 'Poser un repère, puis y revenir',
      pause: 'Pause',
    },
  },
} satisfies Shape<typeof English>;
