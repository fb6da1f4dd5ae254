import type { Prose } from '../../prose.ts';

export default {
  name: 'nur eine Zeile',
  summary: 'Fülle nur die oberste Zeile aus. In keiner Spalte darf eine Höhe doppelt stehen.',
  filling: (each) =>
    `Fülle nur die oberste Zeile aus und verwende ${each} einmal. Kein Feld darf eine Höhe wiederholen, die schon in seiner Spalte steht. Die grauen Zeilen bleiben, wie sie sind.`,
  cell: (): string => 'nicht auszufüllen',
} satisfies Prose;
