export default { unequal: 'Unequal game ID' };
