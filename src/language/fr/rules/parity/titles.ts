export default { 'odd-and-even': 'Pair ou impair', 'parity-count': 'Décompte des pairs et impairs' };
