export default { unequal: 'Identifiant de partie Unequal' };
