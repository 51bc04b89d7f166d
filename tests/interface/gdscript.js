// The public members of a script with a `class_name`.

import { callLines, splitParameters } from "./calls.js";

/**
 * Of "name: Type = value" or "name := value".
 * @param {string} declaration
 */
function typeOf(declaration) {
  const written = declaration.match(/^\w+: (.+?)(?: = |:?$)/);
  if (written) return written[1];
  const value = declaration.split(" := ")[1];
  if (value.startsWith('"')) return "String";
  if (/^(true|false)/.test(value)) return "bool";
  if (/^-?\d/.test(value)) return value.includes(".") ? "float" : "int";
  return value.split("(")[0];
}

/** @param {string} text */
export function* gdScriptLines(text) {
  const [, name, base] = text.match(/^class_name (\w+)\nextends (\w+)/m) ?? [];
  if (!name) return;
  yield `${name} is a ${base}`;

  /** @param {string} list */
  const parametersOf = (list) => splitParameters(list).map((part) => ({ forms: [typeOf(part)], isOptional: part.includes("= ") }));
  for (const [, sort = "", member, list, result] of text.matchAll(/^(static )?func (_init|[a-z]\w*)\((.*?)\) -> (.+?):$/gms)) {
    yield* callLines(`${sort}${name}.${member}`, parametersOf(list), `: ${result}`);
  }
  for (const [, member, list = ""] of text.matchAll(/^signal (\w+)(?:\(([^)]*)\))?/gm)) {
    yield* callLines(`signal ${name}.${member}`, parametersOf(list), "");
  }
  // Scenes store the exported ones by name.
  for (const [, annotation, declaration, member] of text.matchAll(/^(@export.*? )?(?:var|const) (([A-Za-z]\w*).*)/gm)) {
    if (declaration.includes("preload(")) continue;
    yield `${name}.${member}: ${typeOf(declaration)}`;
    if (annotation) yield `${name}.${member} is exported`;
  }
}
