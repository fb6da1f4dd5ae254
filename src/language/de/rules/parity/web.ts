export default {
  help: 'Tippe ein Feld einmal an für ungerade, noch einmal für gerade und ein drittes Mal für keines von beiden. Ziehe von einer Markierung aus, um sie zu kopieren.',
  numbers: ['Ungerade', 'Gerade'],
};
