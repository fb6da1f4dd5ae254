// Compares a released entry point with today's, type by type. Assignability would not do: it overlooks an option
// or an optional result that has gone, and refuses any class that has private members.
import ts from 'typescript';
import { exportsOf, isPrivate } from '../../scripts/release/declarations.ts';

/** A program hands us what flows `in`, so that may widen. What flows `out` may only narrow. */
type Flow = 'in' | 'out';
const reversed = (flow: Flow): Flow => (flow === 'in' ? 'out' : 'in');

/** The lists that grow with the product, each known by one member: techniques, formats and kinds of rule. */
const GROWING_LISTS = ['hidden-single', 'towers', 'plain-counts', 'outside-line'];

const fewest = (tries: string[][]) => tries.toSorted((a, b) => a.length - b.length).at(0);
const membersOf = (type: ts.Type) => (type.isUnion() ? type.types : [type]);
const isOptional = (symbol: ts.Symbol) => Boolean(symbol.flags & ts.SymbolFlags.Optional);
const isObject = (type: ts.Type) => Boolean(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection));
const isClassInstance = (type: ts.Type) => Boolean((type.symbol?.flags ?? 0) & ts.SymbolFlags.Class);
const requiredArguments = ({ parameters }: ts.Signature) =>
  parameters.filter(({ valueDeclaration }) => {
    const { questionToken, initializer, dotDotDotToken } = valueDeclaration as ts.ParameterDeclaration;
    return !(questionToken || initializer || dotDotDotToken);
  }).length;

class Comparison {
  private readonly checker: ts.TypeChecker;
  private readonly known = new Map<ts.Type, Map<ts.Type, Partial<Record<Flow, string[]>>>>();

  constructor(private readonly program: ts.Program) {
    this.checker = program.getTypeChecker();
  }

  exports(old: ts.Symbol, now: ts.Symbol): string[] {
    const { checker } = this;
    if (old.flags & ts.SymbolFlags.Value) {
      if (!(now.flags & ts.SymbolFlags.Value)) return [' is no value any more'];
      return this.types(checker.getTypeOfSymbol(old), checker.getTypeOfSymbol(now), 'out');
    }
    // The functions that use a type tell which way it flows. By itself, either will do.
    const types = [checker.getDeclaredTypeOfSymbol(old), checker.getDeclaredTypeOfSymbol(now)] as const;
    return this.types(...types, 'in').length > 0 ? this.types(...types, 'out') : [];
  }

  /** Each fault starts with its path below these types. A type that holds itself is trusted meanwhile. */
  private types(old: ts.Type, now: ts.Type, flow: Flow): string[] {
    if (old === now) return [];
    const ofOld = this.known.get(old) ?? new Map();
    const faults = ofOld.get(now) ?? {};
    this.known.set(old, ofOld.set(now, faults));
    if (!faults[flow]) {
      faults[flow] = [];
      faults[flow] =
        old.isUnion() || now.isUnion() ? this.unions(old, now, flow) : this.singles(old, now, flow);
    }
    return faults[flow];
  }

  private unions(old: ts.Type, now: ts.Type, flow: Flow): string[] {
    const [olds, nows] = [membersOf(old), membersOf(now)];
    const grows = olds.some((type) => type.isStringLiteral() && GROWING_LISTS.includes(type.value));
    const way = grows ? 'in' : flow;
    const faultsOf = (one: ts.Type, others: readonly ts.Type[], isOld: boolean): string[] => {
      const alike = others.filter((other) => isObject(other) === isObject(one));
      const closest = fewest(
        alike.map((other) => (isOld ? this.types(one, other, way) : this.types(other, one, way))),
      );
      if (closest && (closest.length === 0 || isObject(one))) return closest;
      return [` ${isOld ? 'has lost' : 'may now be'} ${this.checker.typeToString(one)}`];
    };
    // A result that is always there suits a program that allowed for its absence.
    const kept = olds.filter((type) => way === 'in' || !(type.flags & ts.TypeFlags.Undefined));
    return [
      ...kept.flatMap((one) => faultsOf(one, nows, true)),
      ...(way === 'in' ? [] : nows.flatMap((one) => faultsOf(one, olds, false))),
    ];
  }

  private singles(old: ts.Type, now: ts.Type, flow: Flow): string[] {
    const { checker } = this;
    const [given, taken] = flow === 'in' ? [old, now] : [now, old];
    const changed = () => [` was ${checker.typeToString(old)}, and is ${checker.typeToString(now)}`];
    if (!isObject(old) || !isObject(now)) return checker.isTypeAssignableTo(given, taken) ? [] : changed();
    if (!this.isBuiltIn(old) && !this.isBuiltIn(now)) return this.objects(old, now, flow);
    const [from, to] = [given, taken] as ts.TypeReference[];
    const losesOnlyWriting = checker.isArrayType(from) && to.symbol?.name === 'ReadonlyArray';
    if (!from.target || (from.target !== to.target && !losesOnlyWriting)) {
      return checker.isTypeAssignableTo(given, taken) ? [] : changed();
    }
    const [olds, nows] = [old, now].map((type) => checker.getTypeArguments(type as ts.TypeReference));
    return olds.flatMap((type, at) => this.types(type, nows[at], flow).map((fault) => `[]${fault}`));
  }

  /** Such as an array, a tuple or a generator. */
  private isBuiltIn(type: ts.Type): boolean {
    if (this.checker.isTupleType(type)) return true;
    if (!((type.symbol?.flags ?? 0) & ts.SymbolFlags.Interface)) return false;
    return this.program.isSourceFileDefaultLibrary(type.symbol.declarations[0].getSourceFile());
  }

  private objects(old: ts.Type, now: ts.Type, way: Flow): string[] {
    const { checker } = this;
    // A program can only hand back the instances that it got from us.
    const flow = isClassInstance(old) ? 'out' : way;
    const publicOf = (type: ts.Type) =>
      type
        .getProperties()
        .filter(({ name, declarations }) => name !== 'prototype' && !declarations?.some(isPrivate));
    const nows = new Map(publicOf(now).map((property) => [property.name, property]));
    const faults = publicOf(old).flatMap((property) => {
      const other = nows.get(property.name);
      const types = () => this.types(checker.getTypeOfSymbol(property), checker.getTypeOfSymbol(other), flow);
      return (other ? types() : [' has gone']).map((fault) => `.${property.name}${fault}`);
    });
    const demanded = [...nows.values()].filter((other) => !isOptional(other) && !old.getProperty(other.name));
    const [oldValues, nowValues] = [old, now].map((type) => type.getStringIndexType());
    return [
      ...faults,
      ...(flow === 'in' ? demanded.map(({ name }) => `.${name} is now required`) : []),
      ...(oldValues ? this.types(oldValues, nowValues ?? checker.getNeverType(), flow) : []),
      ...(oldValues && !nowValues ? [' takes no other keys'] : []),
      ...this.calls(old.getCallSignatures(), now.getCallSignatures(), flow),
      ...this.calls(old.getConstructSignatures(), now.getConstructSignatures(), flow),
    ];
  }

  private calls(olds: readonly ts.Signature[], nows: readonly ts.Signature[], flow: Flow): string[] {
    return olds.flatMap(
      (old) => fewest(nows.map((now) => this.call(old, now, flow))) ?? [' cannot be called'],
    );
  }

  private call(old: ts.Signature, now: ts.Signature, flow: Flow): string[] {
    const faults = old.parameters.flatMap((_, at) => {
      const [before, after] = [old, now].map((signature) => signature.getTypeParameterAtPosition(at));
      const found = at < now.parameters.length ? this.types(before, after, reversed(flow)) : [' has gone'];
      return found.map((fault) => `(${at + 1})${fault}`);
    });
    return [
      ...faults,
      ...(flow === 'out' && requiredArguments(now) > requiredArguments(old) ? [' needs more arguments'] : []),
      ...this.types(old.getReturnType(), now.getReturnType(), flow).map((fault) => `()${fault}`),
    ];
  }
}

/** What would break a program that was written against the entry point `old`. Both files are in `program`. */
export function breakingChanges(program: ts.Program, old: string, now: string): string[] {
  const comparison = new Comparison(program);
  const nows = exportsOf(program, now);
  const faults = [...exportsOf(program, old)].flatMap(([name, symbol]) =>
    (nows.has(name) ? comparison.exports(symbol, nows.get(name)) : [' has gone']).map(
      (fault) => name + fault,
    ),
  );
  return [...new Set(faults)];
}
