/** What a translation of an English table must be: the same keys and facts, with words of its own. */
export type Shape<English> = English extends string
  ? string
  : English extends (...facts: infer Facts) => infer Said
    ? (...facts: Facts) => Shape<Said>
    : { [Key in keyof English]: Shape<English[Key]> };
