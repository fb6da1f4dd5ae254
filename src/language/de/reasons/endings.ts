// What is said when there is no step to give, and after the last one.

const SEVERAL =
  'Dieses Rätsel hat mehrere Lösungen und lässt sich daher nicht allein mit Logik zu Ende lösen. Fehlt eine Randzahl oder eine Vorgabe?';

export const ENDINGS = {
  noStep: {
    solved: 'Das Rätsel ist gelöst.',
    multiple: SEVERAL,
    unsolvable: 'Dieses Rätsel hat keine Lösung. Wurde eine Randzahl oder eine Vorgabe falsch abgeschrieben?',
    unknown: 'Innerhalb des Limits wurde kein Tipp gefunden.',
  },
  solved: 'Gelöst.',
  unfinished: 'Das Limit war erreicht, bevor die Erklärung fertig war.',
  refuted: 'Dieses Rätsel hat also keine Lösung.',
  several: `Diese Schritte gelten in jeder Lösung. ${SEVERAL}`,
};
