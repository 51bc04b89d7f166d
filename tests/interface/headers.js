// What a C or C++ header declares, as Clang reads it.

import { execFileSync } from "node:child_process";
import { callLines } from "./calls.js";

/**
 * A node of Clang's syntax tree.
 * @typedef {{ kind: string, name?: string, type?: { qualType: string }, inner?: Node[], init?: string,
 *   value?: string, access?: string, tagUsed?: string, isImplicit?: boolean, completeDefinition?: boolean,
 *   bases?: { type: { qualType: string } }[] }} Node
 */

/**
 * @param {Node} node
 * @param {string} kind
 */
const children = (node, kind) => (node.inner ?? []).filter((child) => child.kind === kind);

/**
 * Versions of Clang differ in whether they spell out the namespace.
 * @param {Node} node
 */
const typeOf = (node) => (node.type?.qualType ?? "").replaceAll("seedmap::api::", "");

/** @param {Node} record */
function* publicMembers(record) {
  let isPublic = record.tagUsed === "struct";
  for (const member of record.inner ?? []) {
    if (member.kind === "AccessSpecDecl") isPublic = member.access === "public";
    else if (isPublic && !member.isImplicit) yield member;
  }
}

/**
 * @param {Node} node
 * @param {string} scope
 * @returns {Generator<string>}
 */
function* declarationLines(node, scope) {
  const name = scope + node.name;
  switch (node.kind) {
    case "FunctionDecl":
    case "CXXMethodDecl":
    case "CXXConstructorDecl": {
      const parameters = children(node, "ParmVarDecl").map((parameter) => ({
        forms: [typeOf(parameter)],
        isOptional: Boolean(parameter.init),
      }));
      const result = typeOf(node).split("(")[0].trim();
      yield* callLines(name, parameters, `${typeOf(node).endsWith(") const") ? " const" : ""}: ${result}`);
      break;
    }
    case "RecordDecl": {
      // Programs hold the layout of a C struct, so it cannot even grow.
      const fields = children(node, "FieldDecl").map((field) => `${field.name}: ${typeOf(field)}`);
      if (node.completeDefinition) yield `struct ${name} {${fields.join(", ")}}`;
      break;
    }
    case "CXXRecordDecl":
      yield* (node.bases ?? []).map((base) => `${name} is a ${base.type.qualType}`);
      for (const member of publicMembers(node)) {
        // Braces fill a struct by position.
        const place = children(node, "FieldDecl").indexOf(member) + 1;
        if (place) yield `${name} field ${place}, ${member.name}: ${typeOf(member)}`;
        else yield* declarationLines(member, `${name}::`);
      }
      break;
    case "EnumConstantDecl":
      yield `${name} = ${children(node, "ConstantExpr")[0]?.value}`;
      break;
    case "TypedefDecl":
    case "TypeAliasDecl":
    case "VarDecl":
      yield `${name}: ${typeOf(node)}`;
      break;
    case "NamespaceDecl":
    case "FunctionTemplateDecl":
      for (const child of node.inner ?? []) yield* declarationLines(child, scope);
  }
}

/**
 * @param {string} header
 * @param {string} filter Only declarations with this in their full names count.
 * @param {string[]} flags
 */
export function* headerLines(header, filter, flags) {
  const dump = ["-fsyntax-only", "-Xclang", "-ast-dump=json", "-Xclang", `-ast-dump-filter=${filter}`];
  const trees = execFileSync("clang", [...flags, ...dump, header], { encoding: "utf8", maxBuffer: Infinity });
  for (const tree of trees.match(/^\{$.*?^\}$/gms) ?? []) yield* declarationLines(JSON.parse(tree), "");
}
