export default { picker: 'Parks pro Reihe' };
