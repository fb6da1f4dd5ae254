// Passing a puzzle on.
import type English from '../../en/app/share.ts';
import type { Shape } from '../../shape.ts';

export default {
  fromGame: 'Der Link öffnet dieses Rätsel von vorn, ohne deine Züge.',
  fromSolver: 'Der Link enthält das Rätsel selbst, ohne deine Einträge.',
  opensIn: 'Öffnen in',
  destinations: { game: 'Spiel', solver: 'Löser', embed: 'Deine Webseite' },
  snippet: 'HTML zum Einfügen in deine Seite',
  copySnippet: 'HTML kopieren',
  title: 'Titel',
  author: 'Autor',
  link: 'Link',
  copyLink: 'Link kopieren',
  send: 'Senden…',
  copied: 'Kopiert.',
  selected: 'Der Text ist markiert, du kannst ihn jetzt kopieren.',
} satisfies Shape<typeof English>;
