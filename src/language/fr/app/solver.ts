import type English from '../../en/app/solver.ts';
import type { Expected } from '../../en/app/solver.ts';
import type { Shape } from '../../shape.ts';
import { RULE_PARTS } from '../rules/web.generated.ts';
import { contents } from '../scanning.ts';

function expectation(expected: Expected): string {
  switch (expected.kind) {
    case 'clue':
      return `dans cette grille ${expected.size}×${expected.size}, les indices vont de 1 à ${expected.most}`;
    case 'cell': {
      const { size, lowest, tallest, hasParks } = expected;
      return `dans cette grille ${size}×${size}, les valeurs vont de ${lowest} à ${tallest}${hasParks ? ', avec x pour un parc' : ''}`;
    }
    case 'number':
      return `les nombres vont de ${expected.least} à ${expected.most}`;
    case 'nothing':
      return `« ${expected.rule} » ne prend pas de nombres`;
  }
}

export default {
  heading: 'Résolvez votre grille',
  invitation: 'Une grille à finir ou à vérifier ? Saisissez-la.',
  howToKeep: '« Exporter » ou « Partager » permet de la garder.',

  setup: {
    name: 'Configuration',
    combined: 'Combinée',
    bareGrid: 'Grille',
    none: 'Aucun',
    hasFrame: 'Indices sur les bords',
    setAside: (count) =>
      count === 1
        ? '1 élément ne convient pas à cette taille et à cette variante. Il est conservé pour le cas où vous reviendriez en arrière.'
        : `${count} éléments ne conviennent pas à cette taille et à cette variante. Ils sont conservés pour le cas où vous reviendriez en arrière.`,
    draft: (facts) => [`${facts.variant} ${facts.size}×${facts.size}`, ...contents(facts)].join(', '),
  },

  pasting: {
    box: 'Collez ou déposez une grille',
    placeholder: 'Ou collez ou déposez une grille ici',
    openFile: 'Ouvrir un fichier',
    empty: 'Vider le champ',
    anyFormat: 'Automatique',
    noOrder: 'Pas une liste d’indices',
    whichPuzzle: 'Quelle grille',
    take: 'Utiliser cette grille',
    tooLarge: (file, megabytes) => `« ${file} » dépasse la limite de ${megabytes} Mo.`,
    unreadable: (file) => `Impossible de lire le fichier « ${file} ».`,
    replaced: {
      pasted: 'La grille collée a remplacé votre brouillon.',
      typed: 'La grille saisie a remplacé votre brouillon.',
      linked: 'La grille du lien a remplacé votre brouillon.',
      opened: 'La grille ouverte a remplacé votre brouillon.',
    },
  },

  editor: {
    name: 'Votre grille',
    typing: 'Je saisis',
    cluesAndGivens: 'L’énoncé',
    givens: 'L’énoncé',
    answers: 'Mes réponses',
    clear: { board: 'Vider la grille', answers: 'Effacer mes réponses', drawing: 'Effacer ce dessin' },
    cleared: {
      board: 'La grille a été vidée.',
      answers: 'Vos réponses ont été effacées.',
      drawing: 'Le dessin a été effacé.',
    },
    keys({ drags, taps }) {
      const keys = [drags && 'Maj + flèche fait glisser', taps && 'Espace vaut un appui'];
      return `Au clavier, ${keys.filter(Boolean).join(', et ')}.`;
    },
  },

  refusals: {
    misfit: (key, expected) => `« ${key} » ne convient pas ici : ${expectation(expected)}.`,
    tooLarge: (digits, expected) => `${digits} est trop grand : ${expectation(expected)}.`,
    oneClue: 'Cette variante n’a qu’un indice, à gauche de la ligne 1.',
    isGiven: 'Cette case contient un chiffre donné. Pour le modifier, choisissez « L’énoncé ».',
    oneRow: 'Dans cette variante, seule la ligne 1 est à compléter.',
  },

  rules: RULE_PARTS,

  outlets: {
    play: 'Y jouer',
    buildSolution: 'Construire une solution',
    noneFound: 'Aucune n’a été trouvée.',
    export: 'Exporter',
    format: 'Format',
    writing: 'Écriture…',
    text: 'La grille sous forme de texte',
    isCut: '… (la suite est dans le fichier)',
    copy: 'Copier',
    download: 'Télécharger',
  },
} satisfies Shape<typeof English>;
