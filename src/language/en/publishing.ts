// What a link to a setters' site says beside the rules.
export default {
  parksInCheck: 'For the answer check, type nothing in the parks.',
};
