export default {
  'cage-exclusion': { code: 'CE', after: 'exclusion' },
  'cage-remainder': { code: 'CR', after: 'hidden-single' },
  'cage-combinations': { code: 'CB', after: 'hidden-single' },
  'rule-of-45': { code: 'R45', after: 'full-view' },
  'cage-cases': { code: 'CS', after: 'in-order' },
  'cage-pointing': { code: 'CP', after: 'claiming' },
  'cage-claiming': { code: 'CK', after: 'hidden-pair' },
  'wide-45': { code: 'W45', after: 'hidden-pair' },
  'cage-clash': { code: 'CX', after: 'try-and-count' },
  'large-cage': { code: 'LC', after: 'hidden-triple' },
  'innies-and-outies': { code: 'IN', after: 'marking-cases' },
  'many-innies': { code: 'MI', after: 'x-wing' },
} as const;
