export default { 'diagonal-crossing': 'Croisement de diagonale' };
