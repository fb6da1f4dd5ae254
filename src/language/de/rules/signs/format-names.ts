export default { unequal: 'Spiel-ID für Unequal' };
