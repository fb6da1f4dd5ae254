import type { Cell } from '../../../../data/puzzle.ts';
import { mustBe } from '../../errors/phrases.ts';
import { cellName, quoted } from '../../names.ts';

export default {
  'not-cages': ({ found }: { found: unknown }) =>
    mustBe('cages', found, '{ "cells": […], "sum": 12 }のリスト'),
  'cage-without-cells': ({ index }: { index: number }) =>
    `${index + 1}番目のケージには、1マス以上のリスト「cells」が必要です`,
  'cage-sum': ({ index, first, found }: { index: number; first: Cell; found: unknown }) =>
    `${index + 1}番目のケージ（${cellName(first)}）${found === undefined ? 'に「sum」がありません' : `の合計が${quoted(found)}になっています`}。0以上の整数が必要です`,
  'cages-overlap': ({ cell, index, other }: { cell: Cell; index: number; other: number }) =>
    index === other
      ? `${cellName(cell)}が、${index + 1}番目のケージに2回入っています`
      : `${cellName(cell)}が、${other + 1}番目と${index + 1}番目の両方のケージに入っています`,
};
