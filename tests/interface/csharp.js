// The public types of a C# file. It relies on the layout that `dotnet format` enforces.

import { callLines, splitParameters } from "./calls.js";

/**
 * @param {string} type
 * @param {string} member From after `public` up to the next member.
 */
function* memberLines(type, member) {
  const method = member.match(/^([^={]*?)(\w+(?:<\w+>)?)\((.*?)\)\s*(?:=>|\{|:)/s);
  if (method) {
    const [, result, name, list] = method;
    // A caller may name its arguments, so the names count.
    const parameters = splitParameters(list).map((text) => ({ forms: [text.split(" = ")[0]], isOptional: text.includes(" = ") }));
    yield* callLines(`${type}.${name}`, parameters, result ? `: ${result.trim()}` : "");
    return;
  }
  const [, result, name, next] = /** @type {RegExpMatchArray} */ (member.match(/^(.*?) (\w+)\s*(=>|[{=;])/s));
  yield `${type}.${name}: ${result}`;
  const isSettable = next === "{" ? /(?<!private |internal )\bset\b/.test(member) : next !== "=>" && !/readonly|const|event/.test(result);
  if (isSettable) yield `${type}.${name} can be set`;
}

/** @param {string} text */
export function* cSharpLines(text) {
  const code = text.replace(/^ *\/\/.*\n/gm, "");
  for (const [, kind, type, bases, body] of code.matchAll(/^ {4}public [a-z ]*?(class|struct|enum) (\w+)(?: : ([^\n]+))?\n(.*?)^ {4}\}/gms)) {
    yield `${kind} ${type}`;
    yield* splitParameters(bases ?? "").map((base) => `${type} is a ${base}`);
    if (kind === "enum") yield* splitParameters(body.replace("{", "")).map((name, index) => `${type} value ${index + 1}, ${name}`);
    for (const member of body.split(/^ {8}(?=\w)/m)) {
      if (member.startsWith("public ")) yield* memberLines(type, member.slice("public ".length));
    }
  }
}
