import type English from '../../../en/rules/signs/errors.ts';
import type { Shape } from '../../../shape.ts';
import { mustBe } from '../../errors/phrases.ts';
import { cellName } from '../../names.ts';

export default {
  'not-signs': ({ found }) => mustBe('„signs“', found, 'eine Liste von Felderpaaren'),
  'not-a-sign': ({ index }) =>
    `Zeichen ${index + 1} muss aus zwei Feldern bestehen, erst dem kleineren, dann dem größeren`,
  'sign-apart': ({ index, lower, higher }) =>
    `Zeichen ${index + 1} verbindet ${cellName(lower)} und ${cellName(higher)}, die keine Nachbarn sind`,
} satisfies Shape<typeof English>;
