export default { 'diagonal-crossing': 'Diagonal crossing' };
