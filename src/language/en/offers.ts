// How the generator's choices are offered. Each rule has its own in rules/NAME/offer.ts.

export const PLAIN = { title: 'Skyscrapers', summary: 'Each clue counts the buildings seen from its side.' };
