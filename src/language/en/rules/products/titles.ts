export default { 'product-front': 'Front of a product', 'product-factors': 'Factors in view' };
