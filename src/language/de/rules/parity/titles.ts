export default { 'odd-and-even': 'Gerade und ungerade', 'parity-count': 'Gerade und ungerade abzählen' };
