// From the three fields of the Specification page to the size, boxes and symbols of a Sudoku, and what is wrong with them.

import { PuzzleError } from '../../../data/errors.ts';
import type { Puzzle } from '../../../data/puzzle.ts';
import { parseSymbols } from '../../../formats/symbols.ts';
import { sudokuWords } from '../../../language/areas/app/sudoku.ts';
import { assertPuzzle } from '../../../model/validate.ts';
import { local, paragraph } from '../../language.ts';
import { messageOf } from '../../message.ts';
import type { Draft } from './draft.ts';

export const LONGEST_BOX_SIDE = 5;

export type Design = Required<Pick<Puzzle, 'size' | 'box' | 'symbols'>>;
export type DesignField = 'width' | 'height' | 'symbols';

export interface Specification {
  /** Only when nothing is wrong. */
  design?: Design;
  /** Only when the width and the height are right. */
  box?: Design['box'];
  /** All that were typed, the surplus too. */
  symbols: string[];
  problems: Partial<Record<DesignField, string>>;
}

export function isRepeat(symbols: readonly string[], at: number): boolean {
  return symbols.findIndex((other) => other.normalize() === symbols[at].normalize()) < at;
}

function symbolsProblem(design: Design): string | undefined {
  const { size, box, symbols } = design;
  const words = local(sudokuWords).specification;
  const repeats = [...new Set(symbols.filter((_, at) => isRepeat(symbols, at)))];
  const problem = paragraph(
    symbols.length < size && words.tooFew(box, size, symbols.length),
    repeats.length > 0 && words.repeated(repeats),
  );
  if (problem) return problem;
  try {
    assertPuzzle(design);
    return undefined;
  } catch (error) {
    if (error instanceof PuzzleError) return messageOf(error);
    throw error;
  }
}

export function readSpecification(draft: Pick<Draft, DesignField>): Specification {
  const symbols = parseSymbols(draft.symbols);
  const problems: Specification['problems'] = {};
  const [width, height] = (['width', 'height'] as const).map((field) => {
    const length = Number(draft[field]);
    if (!Number.isInteger(length) || length < 1 || length > LONGEST_BOX_SIDE) {
      problems[field] = local(sudokuWords).specification.badSide(field, LONGEST_BOX_SIDE);
    }
    return length;
  });
  if (problems.width || problems.height) return { symbols, problems };
  const design: Design = {
    size: width * height,
    box: [width, height],
    symbols: symbols.slice(0, width * height),
  };
  const problem = symbolsProblem(design);
  return {
    box: design.box,
    symbols,
    ...(problem ? { problems: { symbols: problem } } : { design, problems }),
  };
}

export function fieldsOf({ box, symbols }: Design): Pick<Draft, DesignField> {
  const isCompact = String(parseSymbols(symbols.join(''))) === String(symbols);
  return { width: String(box[0]), height: String(box[1]), symbols: symbols.join(isCompact ? '' : ' ') };
}
