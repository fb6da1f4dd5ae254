export default { 'region-crossing': 'エリアとの交差', 'law-of-leftovers': 'はみ出しの法則' };
