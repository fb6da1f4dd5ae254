export default { 'sum-front': 'Erstes Haus einer Summe', 'sum-bound': 'Summe außer Reichweite' };
