export default { 'odd-and-even': '偶数と奇数', 'parity-count': '偶数・奇数の個数' };
