export default { 'region-crossing': 'Croisement de région', 'law-of-leftovers': 'Loi des restes' };
