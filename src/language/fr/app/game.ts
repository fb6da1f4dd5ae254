import type English from '../../en/app/game.ts';
import type { Shape } from '../../shape.ts';
import { capitalized, cellName, counted, LEVEL_NAMES, quoted } from '../names.ts';

export default {
  heading: 'Jouer aux gratte-ciel',

  toolbar: {
    menu: 'Menu',
    newGame: 'Nouvelle',
    check: 'Vérifier',
    hintTip: 'Montrer l’étape suivante ; une seconde fois pour l’appliquer (H)',
    checkTip: 'Montrer les erreurs ; une seconde fois pour les effacer (C)',
    numberSign: 'N°',
    number: 'Numéro de la grille',
    numberTip: 'Tapez un numéro, puis Entrée',
    standing: ({ level, score, time }) =>
      [level && capitalized(LEVEL_NAMES[level]), `Score ${score ?? '–'}`, time && `finie en ${time}`]
        .filter(Boolean)
        .join(' · '),
    pause: 'Pause',
    pauseTip: 'Pause (P)',
  },
  paused: 'En pause',
  resume: 'Reprendre',

  keypad: {
    notes: 'Notes',
    nudge: 'Piste',
    nudgeTip: 'Seulement où regarder ; une seconde fois pour l’idée (G)',
    digitFirst: 'En série',
    digitFirstTip: 'Choisissez un chiffre, puis les cases où le placer',
    setFlag: 'Repère',
    setFlagTip: 'Poser un repère pour y revenir (F)',
    backToFlag: 'Au repère',
  },

  primer: {
    keypad: 'Choisissez une case, puis sa hauteur.',
    mouse: [
      { gesture: 'Un clic', effect: 'élimine un candidat' },
      { gesture: 'Un clic droit', effect: 'le valide' },
      { gesture: 'Clic du milieu ou Maj + clic', effect: 'le rétablit' },
    ],
    finger: [
      { gesture: 'Un appui', effect: 'élimine un candidat' },
      { gesture: 'Un second', effect: 'le rétablit' },
      { gesture: 'Le pavé', effect: 'remplit la dernière case touchée' },
    ],
    lesson: 'Apprendre à jouer',
    chooser: 'Taille et niveau',
  },

  coach: {
    name: 'Conseils',
    solved: (time) => ['Grille résolue', `en ${time}`],
    revealed: (isUnique) =>
      `Voici ${isUnique ? 'la' : 'une'} solution. « Annuler » vous ramène à votre partie.`,
    showIdea: 'Voir l’idée',
    showProof: 'Voir la preuve',
    why: 'Pourquoi ?',
    dismiss: 'Masquer',
    applied: (code) => `Étape ${code} appliquée.`,
    mistakes({ wrong, deleted, cells }) {
      const parts = [
        wrong > 0 && counted(wrong, 'réponse fausse'),
        deleted > 0 && `${counted(deleted, 'case')} sans le bon candidat`,
      ];
      const where = cells.length > 0 ? ` (${cells.map(cellName).join(', ')})` : '';
      return `${counted(wrong + deleted, 'erreur')}${where} : ${parts.filter(Boolean).join(' et ')}.`;
    },
    clearErrors: 'Effacer les erreurs',
    cleared: (count) => `${counted(count, 'erreur effacée')}.`,
    noErrors: 'Aucune erreur pour l’instant.',
    noAnswer: {
      multiple: 'Cette grille a plusieurs solutions : le raisonnement ne suffit pas à la terminer.',
      unsolvable: 'Cette grille n’a pas de solution. La page Solveur peut trouver l’indice fautif.',
      unknown: 'Aucune réponse n’a été trouvée dans le temps imparti.',
    },
    examine: 'Examiner cette grille',
  },

  moves: {
    fullButBroken: 'Toutes les cases sont remplies, mais une règle est enfreinte. « Vérifier » montre où.',
    noNotesHere: 'Cette case contient une réponse. Effacez-la pour y prendre des notes.',
    noCellChosen: 'Choisissez d’abord une case, ou activez « En série ».',
    isGiven: 'Cette case fait partie de l’énoncé et ne peut pas être modifiée.',
    undone: 'Coup annulé.',
    redone: 'Coup rétabli.',
    checkpointSet: 'Repère posé. Tentez une idée : « Au repère » vous ramène ici.',
    checkpointRemoved: 'Repère retiré.',
    backAtCheckpoint: 'Vous voici de retour au repère.',
    restarted: 'La grille est vidée. « Annuler » rétablit votre partie.',
    notesOn: 'Notes activées.',
    notesOff: 'Notes désactivées.',
  },

  opening: {
    making: ({ size, level }) =>
      `Création d’une grille ${size}×${size}${level ? ` de niveau ${LEVEL_NAMES[level]}` : ''}…`,
    makingPractice: 'Création d’une grille d’entraînement…',
    notANumber: (typed, most) =>
      `${quoted(typed)} n’est pas un numéro de grille : la collection va de 1 à ${most}.`,
    firstInLink: (count) => `Le lien contient ${count} grilles ; voici la première.`,
    badLink: (reason) => `Impossible d’ouvrir le lien. ${reason}`,
    damaged: 'La partie enregistrée était endommagée. Tout ce qui était lisible a été conservé.',
  },

  keeping: {
    storageFails:
      'Le stockage de ce navigateur est plein ou bloqué : vos coups seront perdus à la fermeture de la page. Pour les garder, exportez-les depuis « Progression », dans le menu.',
    tip: 'Un navigateur peut effacer votre progression en votre absence : Safari le fait au bout de sept jours.',
    how: 'Comment la garder',
  },
} satisfies Shape<typeof English>;
