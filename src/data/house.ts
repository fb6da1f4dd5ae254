/** `size` cells that hold every height once, and every park. A cell's number is `row * size + col`. */
export interface House {
  /** `row`, `column`, or the kind that a rule brings, such as `box`. */
  kind: string;
  /** Among its kind, in reading order. */
  index: number;
  cells: readonly number[];
}
