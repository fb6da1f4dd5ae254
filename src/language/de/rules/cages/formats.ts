import type English from '../../../en/rules/cages/formats.ts';
import type { Shape } from '../../../shape.ts';
import { cannotHold } from '../../errors/phrases.ts';
import { cellName } from '../../names.ts';

export default {
  'cage-sums': ({ first, count }) =>
    `der Käfig bei ${cellName(first)} hat ${count === 0 ? 'keine Summe' : `${count} Summen`}, braucht aber genau eine`,
  'cages-not-whole': ({ format }) =>
    cannotHold(format, 'keine Käfige, die ein Feld auslassen oder die Summe 0 haben'),
  'cages-not-for-solo': ({ size }) =>
    cannotHold('solo', `nur zusammenhängende Käfige aus 2 bis ${size} Feldern`),
  'cages-in-pieces': ({ format }) => cannotHold(format, 'keinen Käfig aus mehreren Teilen'),
  'cages-beside-givens': ({ format }) => cannotHold(format, 'keine Vorgaben zusammen mit Käfigen'),
} satisfies Shape<typeof English>;
