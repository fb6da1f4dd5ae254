export default { sign: 'Inégalité' };
