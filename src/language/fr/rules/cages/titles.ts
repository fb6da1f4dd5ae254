export default {
  'cage-exclusion': 'Pas de doublon dans une cage',
  'cage-remainder': 'Dernière case d’une cage',
  'cage-combinations': 'Combinaisons d’une cage',
  'rule-of-45': 'Règle des 45',
  'cage-cases': 'Cas d’une cage',
  'cage-pointing': 'Chiffre obligé d’une cage',
  'cage-claiming': 'Verrouillé dans une cage',
  'wide-45': 'Règle des 45 étendue',
  'cage-clash': 'Combinaison incompatible',
  'large-cage': 'Cas d’une grande cage',
  'innies-and-outies': 'Cases rentrantes et sortantes',
  'many-innies': 'Rentrantes et sortantes multiples',
};
