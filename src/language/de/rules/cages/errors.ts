import type English from '../../../en/rules/cages/errors.ts';
import type { Shape } from '../../../shape.ts';
import { mustBe } from '../../errors/phrases.ts';
import { cellName } from '../../names.ts';
import { quoted } from '../../quoted.ts';

export default {
  'not-cages': ({ found }) => mustBe('„cages“', found, 'eine Liste von { "cells": […], "sum": 12 }'),
  'cage-without-cells': ({ index }) =>
    `Käfig ${index + 1} braucht „cells“, eine Liste mit mindestens einem Feld`,
  'cage-sum': ({ index, first, found }) =>
    `Käfig ${index + 1} bei ${cellName(first)} hat ${found === undefined ? 'keine Summe („sum“)' : `die Summe ${quoted(found)}`}, braucht aber eine ganze Zahl ab 0`,
  'cages-overlap': ({ cell, index, other }) =>
    index === other
      ? `${cellName(cell)} steht zweimal in Käfig ${index + 1}`
      : `${cellName(cell)} liegt in zwei Käfigen, in Käfig ${other + 1} und Käfig ${index + 1}`,
} satisfies Shape<typeof English>;
