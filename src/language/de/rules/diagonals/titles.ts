export default { 'diagonal-crossing': 'Kreuzung mit der Diagonale' };
