// A German clause changes its order with what stands before it, so some are kept in three parts.

export type Clause = readonly [subject: string, verb: string, rest: string];

/** "Z1S1 ist eine 5". */
export function plain(clause: Clause): string {
  return clause.join(' ');
}

/** After "also" or "dann": "ist Z1S1 eine 5". */
export function inverted([subject, verb, rest]: Clause): string {
  return `${verb} ${subject} ${rest}`;
}

/** After "da": "Z1S1 eine 5 ist". */
export function subordinate([subject, verb, rest]: Clause): string {
  return `${subject} ${rest} ${verb}`;
}

/** Clauses that may hold lists themselves. */
export function joinClauses(clauses: readonly string[]): string {
  if (clauses.length < 2) return clauses.join('');
  const comma = clauses.length > 2 && clauses.some((clause) => clause.includes(',')) ? ';' : ',';
  return `${clauses.slice(0, -1).join(`${comma} `)}${comma} und ${clauses.at(-1)}`;
}

/** Several clauses after "also" or "dann", which turns only the first. */
export function following(clauses: readonly Clause[]): string {
  return joinClauses(clauses.map((clause, at) => (at === 0 ? inverted(clause) : plain(clause))));
}

/** A line for each case, or one paragraph if there is only one. */
export function byCases(opening: string, cases: readonly string[], closing: string): string {
  if (cases.length === 1) return `${opening} ${cases[0]} ${closing}`;
  return [opening, ...cases.map((line) => `- ${line}`), closing].join('\n');
}
