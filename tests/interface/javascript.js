// What a JavaScript module exports, with the types that TypeScript gives its users.

import ts from "typescript";
import { callLines } from "./calls.js";

/** @param {string} file */
export function javaScriptLines(file) {
  const program = ts.createProgram([file], { allowJs: true, strict: true, types: [], target: ts.ScriptTarget.ES2023 });
  const checker = program.getTypeChecker();
  /** @type {string[]} */
  const lines = [];

  /**
   * The types that a value may have. An object without a name gets lines for its members.
   * @param {string} path
   * @param {ts.Type} type
   */
  function formsOf(path, type) {
    const parts = type.isUnion() ? type.types.filter((part) => !(part.flags & ts.TypeFlags.Undefined)) : [type];
    const forms = parts.map((part) => {
      if (part.flags & ts.TypeFlags.BooleanLike) return "boolean";
      const text = checker.typeToString(part, undefined, ts.TypeFormatFlags.NoTruncation);
      if (!/^(\{.*\}|Record<.*>)$/.test(text)) return text;
      addMembers(path, part);
      return "{}";
    });
    return [...new Set(forms)];
  }

  /**
   * @param {string} path
   * @param {ts.Signature} signature
   */
  function addCalls(path, signature) {
    const parameters = signature.parameters.map((parameter, index) => ({
      forms: formsOf(`${path} argument ${index + 1}`, checker.getTypeOfSymbol(parameter)),
      isOptional: checker.isOptionalParameter(/** @type {ts.ParameterDeclaration} */ (parameter.valueDeclaration)),
    }));
    lines.push(...callLines(path, parameters, `: ${formsOf(`${path}()`, signature.getReturnType()).sort().join(" | ")}`));
  }

  /**
   * @param {string} path
   * @param {ts.Type} type
   */
  function addValue(path, type) {
    const signatures = type.getCallSignatures();
    for (const signature of signatures) addCalls(path, signature);
    if (signatures.length === 0) lines.push(...formsOf(path, type).map((form) => `${path}: ${form}`));
  }

  /**
   * @param {string} path
   * @param {ts.Type} type
   */
  function addMembers(path, type) {
    for (const member of type.getProperties()) {
      const isOurs = member.declarations?.some((part) => !program.isSourceFileDefaultLibrary(part.getSourceFile()));
      const isInternal = member.name.startsWith("#") || member.getJsDocTags().some((tag) => tag.name === "internal");
      if (!isOurs || isInternal) continue;
      addValue(`${path}.${member.name}${member.flags & ts.SymbolFlags.Optional ? "?" : ""}`, checker.getTypeOfSymbol(member));
    }
    for (const others of checker.getIndexInfosOfType(type)) addValue(`${path}.*`, others.type);
  }

  const source = /** @type {ts.SourceFile} */ (program.getSourceFile(file));
  for (const exported of checker.getExportsOfModule(/** @type {ts.Symbol} */ (checker.getSymbolAtLocation(source)))) {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const [value, declared] = [checker.getTypeOfSymbol(symbol), checker.getDeclaredTypeOfSymbol(symbol)];
    for (const signature of value.getConstructSignatures()) addCalls(`new ${exported.name}`, signature);
    if (!(symbol.flags & ts.SymbolFlags.Type)) addValue(exported.name, value);
    else if (declared.isUnion()) addValue(exported.name, declared);
    else addMembers(exported.name, declared);
  }
  return lines;
}
