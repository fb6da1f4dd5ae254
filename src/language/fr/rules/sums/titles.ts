export default { 'sum-front': 'Début d’une somme', 'sum-bound': 'Somme hors d’atteinte' };
