export default {
  'cage-exclusion': 'Nichts doppelt im Käfig',
  'cage-remainder': 'Letztes Feld im Käfig',
  'cage-combinations': 'Käfigkombinationen',
  'rule-of-45': '45er-Regel',
  'cage-cases': 'Fälle im Käfig',
  'cage-pointing': 'Pflichtzahl im Käfig',
  'cage-claiming': 'Im Käfig gefangen',
  'wide-45': 'Erweiterte 45er-Regel',
  'cage-clash': 'Unverträgliche Kombination',
  'large-cage': 'Fälle im großen Käfig',
  'innies-and-outies': 'Innen- und Außenfelder',
  'many-innies': 'Viele Innen- und Außenfelder',
};
