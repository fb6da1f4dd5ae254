import type English from '../../../en/rules/signs/errors.ts';
import type { Shape } from '../../../shape.ts';
import { wrong } from '../../errors/phrases.ts';
import { cellName } from '../../names.ts';

export default {
  'not-signs': ({ found }) => wrong('"signs"', found, 'une liste de paires de cases'),
  'not-a-sign': ({ index }) =>
    `le signe ${index + 1} doit être formé de deux cases, la plus petite puis la plus grande`,
  'sign-apart': ({ index, lower, higher }) =>
    `le signe ${index + 1} relie ${cellName(lower)} et ${cellName(higher)}, qui ne sont pas voisines`,
} satisfies Shape<typeof English>;
