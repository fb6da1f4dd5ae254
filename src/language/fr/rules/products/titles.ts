export default { 'product-front': 'Début d’un produit', 'product-factors': 'Facteurs visibles' };
