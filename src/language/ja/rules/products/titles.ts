export default { 'product-front': '積と先頭のビル', 'product-factors': '見える因数' };
