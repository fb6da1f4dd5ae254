export default { sign: 'Vergleichszeichen' };
