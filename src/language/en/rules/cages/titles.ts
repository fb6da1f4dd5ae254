export default {
  'cage-exclusion': 'No repeat in a cage',
  'cage-remainder': 'Last cell of a cage',
  'cage-combinations': 'Cage combinations',
  'rule-of-45': 'Rule of 45',
  'cage-cases': 'Cage cases',
  'cage-pointing': 'A cage must hold it',
  'cage-claiming': 'Locked in a cage',
  'wide-45': 'Wider rule of 45',
  'cage-clash': 'Clashing combination',
  'large-cage': 'Cases of a large cage',
  'innies-and-outies': 'Innies and outies',
  'many-innies': 'Many innies and outies',
};
