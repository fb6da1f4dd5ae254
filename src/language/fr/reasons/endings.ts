// What is said when there is no step to give, and after the last one.

const SEVERAL =
  'Cette grille a plusieurs solutions : le raisonnement ne suffit pas à la terminer. Manque-t-il un indice ou un chiffre donné ?';

export const ENDINGS = {
  noStep: {
    solved: 'La grille est résolue.',
    multiple: SEVERAL,
    unsolvable: 'Cette grille n’a pas de solution. Un indice ou un chiffre donné a-t-il été mal recopié ?',
    unknown: 'Aucune aide n’a été trouvée dans la limite fixée.',
  },
  solved: 'La grille est résolue.',
  unfinished: 'La limite a été atteinte avant la fin de l’explication.',
  refuted: 'Cette grille n’a donc pas de solution.',
  several: `Ces étapes valent pour toutes les solutions. ${SEVERAL}`,
};
