import type English from '../../en/app/findings.ts';
import type { Shape } from '../../shape.ts';
import { capitalized, cellName, counted, LEVEL_NAMES, listInWords } from '../names.ts';
import { contents } from '../scanning.ts';

export default {
  name: 'Résultats',
  tools: {
    hint: { label: 'Aide', purpose: 'L’étape qui suit vos réponses, ou votre erreur.' },
    steps: { label: 'Étapes', purpose: 'Le corrigé jusqu’au bout, coup par coup.' },
    solution: { label: 'Solution', purpose: 'La solution, ou deux s’il y en a plusieurs.' },
    candidates: { label: 'Candidats', purpose: 'Ce que chaque case peut vraiment contenir.' },
    analysis: { label: 'Analyse', purpose: 'Les indices faux, manquants ou superflus.' },
  },
  searchLonger: 'Prolonger la recherche',

  verdict: {
    unfinished: 'Le dessin n’est pas terminé',
    more: (faults) => `Et ${counted(faults, 'autre')}.`,
    blank: 'Recopiez votre grille',
    blankDetail: (hasFrame) =>
      `Choisissez ${hasFrame ? 'un cercle ou ' : ''}une case, puis son nombre. Les flèches permettent aussi de se déplacer.`,
    checking: 'Vérification…',
    unique: 'Solution unique',
    uniqueDetail: (level) =>
      `La grille est correcte.${level ? ` Elle est de niveau ${LEVEL_NAMES[level]}.` : ''}`,
    unsolvable: 'Pas de solution',
    unsolvableDetail: 'Un nombre est peut-être mal saisi, ou il s’agit d’une autre variante.',
    multiple: (count, isExact) => `Plusieurs solutions : ${isExact ? 'exactement' : 'au moins'} ${count}`,
    multipleDetail: 'Il manque encore des indices ou des chiffres donnés.',
    unknown: 'Pas encore de réponse',
    unknownDetail: (seconds) => `La recherche s’est arrêtée au bout de ${counted(seconds, 'seconde')}.`,
  },

  answers: {
    solved: 'Grille résolue : vos réponses respectent toutes les règles.',
    fitNone: 'Vos réponses ne correspondent à aucune de ces solutions.',
    fitOne: 'Avec vos réponses, il ne reste qu’une solution. Étaient-elles imprimées dans la grille ?',
    makeGivens: 'En faire des chiffres donnés',
    erase(answers, inNotes) {
      if (answers === 1 && !inNotes) return 'Effacer la réponse signalée';
      const marked = [answers > 0 && (answers === 1 ? 'la réponse' : 'les réponses'), inNotes && 'les notes'];
      return `Effacer ${marked.filter(Boolean).join(' et ')} signalées`;
    },
  },

  completion: {
    start: 'Compléter',
    purpose: 'Garde votre saisie, et ajoute de quoi rendre la solution unique.',
    working: 'Recherche d’une grille qui convienne…',
    choices: 'Comment la compléter',
    level: 'Niveau',
    anyLevel: 'Tous',
    symmetry: 'Symétrie',
    symmetries: {
      none: 'Aucune',
      'half-turn': 'Demi-tour',
      'quarter-turn': 'Quart de tour',
      mirror: 'Gauche-droite',
      diagonal: 'Diagonale',
    },
    onlyClues: 'N’ajouter que des indices, sans chiffres donnés',
    added: (clues, givens) =>
      `Grille complétée avec ${listInWords(contents({ clues, givens, answers: 0 }))}.`,
  },

  hint: {
    working: 'Recherche de l’étape la plus simple…',
    depth: 'Dites-moi',
    depths: { where: 'Où regarder', idea: 'L’idée', proof: 'Tout' },
    fillIn: (cell) => `Remplir ${cellName(cell)}`,
    fillInUnnamed: 'Remplir ce qui en découle',
    none: {
      solved: 'Toutes les cases sont remplies : il n’y a plus d’aide à donner.',
      multiple:
        'Avec plusieurs solutions, une aide ne serait qu’un pari. « Étapes » montre ce qui vaut dans tous les cas.',
      unsolvable: 'Une grille sans solution n’a pas d’étape suivante. « Analyse » trouve le nombre fautif.',
      unknown: 'Aucune aide n’a été trouvée à temps.',
    },
  },

  steps: {
    workingOnSteps: 'Calcul des étapes…',
    workingOnMoves: 'Calcul des coups…',
    telling: 'Guidez-moi',
    tellings: { own: 'D’où j’en suis', start: 'Dès le début', steps: 'En détail' },
    slider: 'Position dans l’explication',
    keyMove: 'Coup décisif',
    outline: (keyMoves) =>
      keyMoves > 0 ? `Tous les coups, dont ${counted(keyMoves, 'décisif')}` : 'Tous les coups',
    noSolution: 'Il n’y a donc pas de solution.',
    endings: {
      solved: 'Toutes les cases sont trouvées : voici la solution.',
      multiple:
        'Les étapes simples s’arrêtent ici. Avec plusieurs solutions, aucun raisonnement ne peut remplir toutes les cases.',
      unsolvable:
        'Les étapes simples s’arrêtent ici, avant que la contradiction n’apparaisse. « Analyse » la trouve.',
      unknown: 'Le temps a manqué pour trouver l’étape suivante.',
    },
  },

  solution: {
    working: 'Résolution…',
    none: 'Il n’y a pas de solution à afficher.',
    two: (cells) => `Voici deux des solutions. Elles diffèrent par les ${cells} cases encadrées.`,
    which: 'Sur la grille',
    first: 'La première',
    second: 'La seconde',
    only: 'La solution est affichée sur la grille.',
    some: 'Une solution est affichée sur la grille ; il peut y en avoir d’autres.',
    differs: (cells) => `Elle diffère de vos réponses dans ${counted(cells, 'case encadrée')}.`,
    howToHide: 'Appuyez de nouveau sur le bouton pour la masquer.',
  },

  candidates: {
    working: 'Essai de chaque candidat…',
    incomplete:
      'Chaque candidat affiché figure dans une solution, mais le temps a manqué : il peut y en avoir d’autres.',
    none: 'Sans solution, aucune case n’a de candidat.',
    meaning: 'Chaque case affiche ce qu’elle contient dans au moins une solution.',
    open: (cells) => `Il reste ${counted(cells, 'case indéterminée')}.`,
    settled: 'Toutes les cases sont déterminées.',
  },

  analysis: {
    working: 'Analyse en cours…',
    waiting: 'L’analyse attend la fin de la recherche ci-dessus.',
    headings: {
      repairs: 'Comment la corriger',
      conflict: 'Ce qui ne va pas',
      additions: 'Comment rendre la solution unique',
      redundant: 'Ce qui est superflu',
    },
    repair: capitalized,
    remove: (detail) => `Retirer ${detail}`,
    add: 'Ajouter à la grille',
  },
} satisfies Shape<typeof English>;
