export default { 'odd-and-even': 'Odd and even', 'parity-count': 'Counting odds and evens' };
