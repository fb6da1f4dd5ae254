// What an entry point of the package declares, as the TypeScript compiler sees it.
import ts from 'typescript';

export function programOf(files: readonly string[], texts: Record<string, string> = {}): ts.Program {
  const options: ts.CompilerOptions = {
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    module: ts.ModuleKind.NodeNext,
    lib: ['lib.es2023.d.ts'],
    types: [],
  };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (file) => texts[file] ?? readFile(file);
  // Node's own types take longer to read than all of ours, and no public declaration uses them.
  host.resolveTypeReferenceDirectiveReferences = (names) =>
    names.map(() => ({ resolvedTypeReferenceDirective: undefined }));
  return ts.createProgram([...files, ...Object.keys(texts)], options, host);
}

function original(checker: ts.TypeChecker, symbol: ts.Symbol): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

export function exportsOf(program: ts.Program, file: string): Map<string, ts.Symbol> {
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(file);
  const module = source && checker.getSymbolAtLocation(source);
  if (!module) throw new Error(`${file} is not a module`);
  return new Map(
    checker.getExportsOfModule(module).map((symbol) => [symbol.name, original(checker, symbol)]),
  );
}

export function isPrivate(node: ts.Node): boolean {
  return Boolean(
    ts.getCombinedModifierFlags(node as ts.Declaration) & ts.ModifierFlags.NonPublicAccessibilityModifier,
  );
}

function nameIn(node: ts.Node): ts.Node | undefined {
  if (ts.isTypeReferenceNode(node)) return node.typeName;
  if (ts.isTypeQueryNode(node)) return node.exprName;
  return ts.isExpressionWithTypeArguments(node) ? node.expression : undefined;
}

/** The package's own types and constants that a declaration names, outside its body and private members. */
function mentionedBy(program: ts.Program, symbol: ts.Symbol): ts.Symbol[] {
  const checker = program.getTypeChecker();
  const found = new Set<ts.Symbol>();
  function visit(node: ts.Node): void {
    if (ts.isBlock(node) || ts.isSatisfiesExpression(node) || (ts.isClassElement(node) && isPrivate(node)))
      return;
    const name = nameIn(node);
    const named = name && checker.getSymbolAtLocation(name);
    if (named && !(named.flags & ts.SymbolFlags.TypeParameter)) found.add(original(checker, named));
    node.forEachChild(visit);
  }
  symbol.declarations?.forEach(visit);
  return [...found].filter(({ declarations }) =>
    declarations?.every((node) => !program.isSourceFileDefaultLibrary(node.getSourceFile())),
  );
}

/** These declarations, those that they mention, and so on. */
export function reachedFrom(program: ts.Program, symbols: Iterable<ts.Symbol>): Set<ts.Symbol> {
  const reached = new Set(symbols);
  for (const symbol of reached) for (const other of mentionedBy(program, symbol)) reached.add(other);
  return reached;
}

/** One file that declares all of an entry point's `.d.ts`, and nothing that it does not reach. */
export function rollUp(file: string): string {
  const program = programOf([file]);
  const exported = exportsOf(program, file);
  const reached = reachedFrom(program, exported.values());
  const names = [...reached].map(({ name }) => name);
  const twice = names.find((name, at) => names.indexOf(name) !== at);
  if (twice) throw new Error(`two public declarations are named ${twice}`);
  const printer = ts.createPrinter({ removeComments: true });
  const statements = [...reached].flatMap(({ declarations = [] }) =>
    declarations.map((node) => {
      const statement = ts.isVariableDeclaration(node) ? node.parent.parent : node;
      return printer
        .printNode(ts.EmitHint.Unspecified, statement, node.getSourceFile())
        .replace(/^export /, '');
    }),
  );
  return `${statements.join('\n')}\nexport { ${[...exported.keys()].join(', ')} };\n`;
}
