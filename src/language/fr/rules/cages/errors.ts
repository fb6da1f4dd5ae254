import type English from '../../../en/rules/cages/errors.ts';
import type { Shape } from '../../../shape.ts';
import { wrong } from '../../errors/phrases.ts';
import { cellName, quoted } from '../../names.ts';

export default {
  'not-cages': ({ found }) => wrong('"cages"', found, 'une liste de { "cells": […], "sum": 12 }'),
  'cage-without-cells': ({ index }) =>
    `la cage ${index + 1} doit avoir une clé "cells", avec une liste d’au moins une case`,
  'cage-sum': ({ index, first, found }) =>
    `la cage ${index + 1}, en ${cellName(first)}, ${found === undefined ? 'n’a pas de clé "sum"' : `a pour somme ${quoted(found)}`}, mais il faut un entier positif ou nul`,
  'cages-overlap': ({ cell, index, other }) =>
    index === other
      ? `${cellName(cell)} figure deux fois dans la cage ${index + 1}`
      : `${cellName(cell)} est dans deux cages, la cage ${other + 1} et la cage ${index + 1}`,
} satisfies Shape<typeof English>;
