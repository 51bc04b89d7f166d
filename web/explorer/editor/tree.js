// Finds values in a JSON text that may have comments and faults. Keys match in any letter case.

import { getNodeValue } from "jsonc-parser";

/** @import { JSONPath, Node } from "jsonc-parser" */

/**
 * @param {Node | undefined} node
 * @param {string | number} step
 * @returns {Node | undefined}
 */
export function child(node, step) {
  if (typeof step === "number") return node?.type === "array" ? node.children?.[step] : undefined;
  const isWanted = (/** @type {Node} */ { children }) => children?.[0].value.toLowerCase() === step.toLowerCase();
  return node?.type === "object" ? node.children?.find(isWanted)?.children?.[1] : undefined;
}

/**
 * @param {Node | undefined} root
 * @param {JSONPath} path
 */
export const nodeAt = (root, path) => path.reduce(child, root);

/**
 * An object's entries, with its keys in lower case.
 * @param {Node | undefined} node
 * @returns {Record<string, any>}
 */
export function recordOf(node) {
  const entries = node?.type === "object" ? Object.entries(getNodeValue(node)) : [];
  return Object.fromEntries(entries.map(([key, value]) => [key.toLowerCase(), value]));
}

/**
 * On one line, as people write it.
 * @param {unknown} value
 * @returns {string}
 */
export function written(value) {
  if (Array.isArray(value)) return `[${value.map(written).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const entries = Object.entries(value).filter(([, part]) => part !== undefined);
  return `{${entries.map(([key, part]) => `${JSON.stringify(key)}: ${written(part)}`).join(", ")}}`;
}
