type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

export type Merged<Tables> = Intersection<Tables[keyof Tables]>;

/** The tables that the rules bring, as one. */
export function merged<Tables extends Record<string, object>>(tables: Tables): Merged<Tables> {
  return Object.assign({}, ...Object.values(tables));
}

/** For a table of sentences: the name of any of them as `kind`, with the facts that it takes. */
export type FactsOfAny<Table> = {
  [Kind in keyof Table]: Table[Kind] extends (facts: infer Facts, ...rest: never[]) => unknown
    ? { kind: Kind } & Facts
    : never;
}[keyof Table];
