/** A variable's number, negated for its opposite, as in DIMACS; or one of the two constants below. */
export type Literal = number;

export const TRUE: Literal = 2 ** 30;
export const FALSE: Literal = -TRUE;

const LINES_PER_BLOCK = 1024;

/**
 * A formula in conjunctive normal form. Constants are folded away, and every helper variable is defined by
 * an equivalence, so helpers never multiply the models.
 */
export class Formula {
  variableCount: number;
  clauseCount = 0;
  /** Millions of short strings take far more memory than their text, so lines are joined in blocks. */
  private readonly blocks: string[] = [];
  private lines: string[] = [];

  constructor(reservedVariables: number) {
    this.variableCount = reservedVariables;
  }

  /** The header and the clauses. */
  toDimacs(): string {
    return [`p cnf ${this.variableCount} ${this.clauseCount}\n`, ...this.blocks, ...this.lines].join('');
  }

  newVariable(): Literal {
    return ++this.variableCount;
  }

  add(...literals: Literal[]): void {
    if (literals.includes(TRUE)) return;
    const open = literals.filter((literal) => literal !== FALSE);
    // Some solvers refuse an empty clause, so a contradiction is spelt out.
    if (open.length === 0) for (const line of ['1 0\n', '-1 0\n']) this.write(line);
    else this.write(`${open.join(' ')} 0\n`);
  }

  or(a: Literal, b: Literal): Literal {
    if (a === TRUE || b === FALSE) return a;
    if (b === TRUE || a === FALSE) return b;
    const either = this.newVariable();
    this.add(-a, either);
    this.add(-b, either);
    this.add(a, b, -either);
    return either;
  }

  exactlyOne(literals: readonly Literal[]): void {
    const open = literals.filter((literal) => literal !== FALSE);
    this.add(...open);
    for (const [at, literal] of open.entries()) {
      for (let other = 0; other < at; other++) this.add(-open[other], -literal);
    }
  }

  /** For long lists, where a clause for each pair would be too many. */
  atMostOne(literals: readonly Literal[]): void {
    let anyBefore = FALSE;
    for (const literal of literals) {
      this.add(-anyBefore, -literal);
      anyBefore = this.or(anyBefore, literal);
    }
  }

  /** The weights of the true literals add up to `total`. A unary counter runs along the list. */
  sumEquals(literals: readonly Literal[], total: number, weightAt: (at: number) => number = () => 1): void {
    const weights = literals.map((literal, at) => (literal === FALSE ? 0 : weightAt(at)));
    let remaining = weights.reduce((sum, weight) => sum + weight, 0);
    let reached: Literal[] = [];
    const atLeast = (sum: number): Literal => (sum <= 0 ? TRUE : (reached[sum] ?? FALSE));
    for (const [at, literal] of literals.entries()) {
      if (weights[at] === 0) continue;
      remaining -= weights[at];
      const next: Literal[] = [];
      for (let sum = 1; sum <= total + 1; sum++) {
        const [without, withIt] = [atLeast(sum), atLeast(sum - weights[at])];
        if (sum <= total - remaining) next[sum] = TRUE;
        else if (sum > total || withIt === FALSE) next[sum] = FALSE;
        else next[sum] = this.newVariable();
        this.add(-without, next[sum]);
        this.add(-withIt, -literal, next[sum]);
        this.add(withIt, -next[sum]);
        this.add(without, literal, -next[sum]);
      }
      reached = next;
    }
    this.add(atLeast(total));
  }

  private write(line: string): void {
    this.clauseCount++;
    if (this.lines.push(line) < LINES_PER_BLOCK) return;
    this.blocks.push(this.lines.join(''));
    this.lines = [];
  }
}
