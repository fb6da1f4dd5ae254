export default { 'mixed-front': 'Hauteur ou nombre', 'mixed-count': 'Forcément un nombre' };
