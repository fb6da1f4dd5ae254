export default { 'product-front': 'Erstes Haus eines Produkts', 'product-factors': 'Sichtbare Faktoren' };
