// The `autotiles` of a parameter file's text, and the changes to that text that pointing makes.

import { modify, parseTree } from "jsonc-parser";
import { child, recordOf, written } from "../editor/tree.js";

/** @import { Autotile } from "../engine/jobs.js" */
/** @import { Node } from "jsonc-parser" */

/**
 * A catalog entry that has the key.
 * @typedef {{ index: number, file: string, settings: Record<string, unknown>, list: Node, autotiles: Autotile[] }} SheetEntry
 *
 * What a tile of the sheet can be chosen as. `mask` is its picture, and `tile` what it is now.
 * @typedef {{ label: string, short?: string, mask?: number, tile?: number, put: (index: number) => Partial<Autotile>, next?: number }} Role
 */

const ALL_INSIDE = 255;
const CORNERS = ["top left", "top right", "bottom right", "bottom left"];
const INNER_MASKS = [127, 253, 247, 223];
const RIM = ["top left", "top", "top right", "right", "bottom right", "bottom", "bottom left", "left"];
const RIM_MASKS = [28, 124, 112, 241, 193, 199, 7, 31];

/**
 * @param {string} text
 * @returns {SheetEntry[]}
 */
export function sheetEntries(text) {
  const catalog = child(parseTree(text), "catalog");
  return (catalog?.type === "array" ? (catalog.children ?? []) : []).flatMap((node, index) => {
    const [{ file, ...settings }, list] = [recordOf(node), child(node, "autotiles")];
    if (typeof file !== "string" || list?.type !== "array") return [];
    return { index, file, settings, list, autotiles: /** @type {Autotile[]} */ (list.children?.map(recordOf) ?? []) };
  });
}

/**
 * As JSON text that continues an entry after its "file". Autotiles get a line each.
 * @param {SheetEntry} entry
 * @param {boolean} withAutotiles
 */
export function furtherKeys({ settings: { tile, margin, spacing }, autotiles }, withAutotiles) {
  const grid = written({ file: 0, tile, margin, spacing }).slice('{"file": 0'.length, -1);
  return withAutotiles ? `${grid},\n     "autotiles": [\n       ${autotiles.map(written).join(",\n       ")}]` : grid;
}

/**
 * @param {SheetEntry} entry
 * @param {number} index
 * @param {Partial<Autotile>} changes What is undefined is taken out.
 */
export function changing({ list, autotiles }, index, changes) {
  const { offset, length } = list.children?.[index] ?? list;
  return { from: offset, to: offset + length, insert: written({ ...autotiles[index], ...changes }) };
}

/**
 * @param {SheetEntry} entry
 * @param {Autotile} autotile
 */
export function adding({ list }, autotile) {
  const last = list.children?.at(-1);
  return {
    from: last ? last.offset + last.length : list.offset + 1,
    insert: `${last ? "," : ""}\n       ${written(autotile)}`,
  };
}

/**
 * @param {string} text
 * @param {SheetEntry} entry
 * @param {number} index
 */
export function removing(text, { list }, index) {
  const edits = modify(text.slice(list.offset, list.offset + list.length), [index], undefined, {});
  return edits.map(({ offset, length, content }) => ({
    from: list.offset + offset,
    to: list.offset + offset + length,
    insert: content,
  }));
}

/**
 * @param {Autotile} autotile
 * @returns {Role[]}
 */
export function rolesOf({ layout, at, rim, inner, middle, variants = [] }) {
  const isBox = layout === "box";
  const isWhole = layout === "plain" || Boolean(rim);
  /** @type {Role[]} */
  const roles = [
    {
      label: isWhole ? "plain tile" : "top left tile",
      mask: isWhole ? ALL_INSIDE : isBox ? RIM_MASKS[0] : undefined,
      tile: at,
      put: (at) => ({ at }),
    },
  ];
  if (isBox && !rim)
    roles.push({
      label: "middle",
      mask: ALL_INSIDE,
      tile: middle,
      put: (tile) => ({ middle: tile === middle ? undefined : tile }),
    });
  rim?.forEach((tile, place) =>
    roles.push({
      label: `${RIM[place]} of the rim`,
      short: "rim",
      mask: RIM_MASKS[place],
      tile,
      put: (tile) => ({ rim: rim.with(place, tile) }),
    }),
  );
  for (const [place, corner] of isBox ? CORNERS.entries() : []) {
    // The file needs all four, so the first that is chosen stands in for the others.
    const put = (/** @type {number} */ tile) => ({ inner: (inner ?? [tile, tile, tile, tile]).with(place, tile) });
    const isUnfinished = place < 3 && (!inner || inner.indexOf(inner[place + 1]) <= place);
    roles.push({
      label: `inner corner, ${corner}`,
      short: "inner",
      mask: INNER_MASKS[place],
      tile: inner?.[place],
      put,
      next: isUnfinished ? roles.length + 1 : undefined,
    });
  }
  const toggled = (/** @type {number} */ tile) =>
    variants.includes(tile) ? variants.filter((other) => other !== tile) : [...variants, tile];
  roles.push({
    label: "variants",
    put: (tile) => ({ variants: toggled(tile).length > 0 ? toggled(tile) : undefined }),
  });
  return roles;
}
