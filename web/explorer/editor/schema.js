// What the schema of `seedmap schema` says of a place in a parameter file.

import { child } from "./tree.js";

/** @import { JSONPath, Node } from "jsonc-parser" */

/**
 * @typedef {object} Schema
 * @property {string | string[]} [type]
 * @property {string} [description]
 * @property {unknown} [default]
 * @property {string[]} [enum]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {Record<string, Schema>} [properties]
 * @property {string[]} [required]
 * @property {Schema | false} [additionalProperties]
 * @property {Schema} [items]
 * @property {Schema[]} [anyOf]
 * @property {{ if: { properties: { kind: { const: string } } }, then: Schema }[]} [allOf] The kinds of stage.
 */

/** @type {Schema} */
let whole = {};

/** @param {Schema} schema */
export function useSchema(schema) {
  whole = schema;
}

/** The help of each kind of stage, by its name. */
export function kindsOfStage() {
  const kinds = whole.properties?.stages.items?.allOf ?? [];
  return new Map(kinds.map((kind) => [kind.if.properties.kind.const, kind.then.description]));
}

/**
 * The schema itself, its alternatives, and that of the value's kind.
 * @param {Schema} schema
 * @param {Node | undefined} node
 * @returns {Schema[]}
 */
function withBranches(schema, node) {
  const kind = `${child(node, "kind")?.value}`.toLowerCase();
  const chosen = schema.allOf?.filter((branch) => branch.if.properties.kind.const === kind).map(({ then }) => then);
  return [schema, ...(schema.anyOf ?? chosen ?? []).flatMap((branch) => withBranches(branch, node))];
}

/**
 * All that may hold for the value at a path.
 * @param {Node | undefined} root
 * @param {JSONPath} path
 */
export function schemasAt(root, path) {
  const trail = [[whole]];
  let node = root;
  for (const step of path) {
    node = child(node, step);
    const inner = trail[0].map((schema) =>
      typeof step === "number"
        ? schema.items
        : (new Map(Object.entries(schema.properties ?? {})).get(step.toLowerCase()) ?? schema.additionalProperties),
    );
    // An object of which nothing is said is an entry of "floors", and takes the keys of its stage.
    const isOpen = inner.some((schema) => schema && Object.keys(schema).join() === "type" && schema.type === "object");
    trail.unshift(isOpen ? trail[1] : inner.flatMap((schema) => (schema ? withBranches(schema, node) : [])));
  }
  return trail[0];
}

/**
 * Its help, its range and its default, in plain text.
 * @param {Schema[]} schemas
 */
export function helpOf(schemas) {
  const { description = "", default: fallback } = schemas.find((schema) => schema.description) ?? {};
  const ranged = schemas.find((schema) => schema.minimum !== undefined);
  const sentences = [description.replace(/\[([^\]]+)\]\([^)]+\)/g, "$1")];
  if (ranged) sentences.push(`From ${ranged.minimum} to ${ranged.maximum}.`);
  if (fallback !== undefined) sentences.push(`Default: \`${JSON.stringify(fallback)}\`.`);
  return sentences.join(" ").trim();
}
