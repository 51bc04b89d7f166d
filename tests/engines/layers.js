// The layers of map.json and those of Phaser's Tilemap, in one form that can be compared.
// A tile is "TILESET INDEX ORIENTATION".

/** @import Phaser from "phaser" */

/**
 * @typedef {{ id: number, tileset: string, index: number, orientation: number }} Place
 * @typedef {Place & { name: string, tags: string[] }} Tile
 * @typedef {{ x: number, y: number, width?: number, height?: number }} Box
 * @typedef {Box & { type: string, tile?: number }} Thing
 * @typedef {{ data: number[], classes: string[], objects: Thing[] }} Content
 * @typedef {Content & { name: string, type: string }} Layer
 * @typedef {{ origin: number[], size: number[], tiles: Tile[], layers: Layer[] }} MapJson
 */

/** The horizontal, vertical and diagonal flips that give each orientation. */
export const ORIENTATIONS = ["", "VD", "HV", "HD", "H", "HVD", "V", "D"];

/** @param {MapJson} map */
export function layersOfJson({ origin, tiles, layers }) {
  const byId = new Map(tiles.map((tile) => [tile.id, tile]));

  /** @param {number} id */
  function tileName(id) {
    const tile = byId.get(id);
    return tile ? `${tile.tileset} ${tile.index} ${tile.orientation}` : null;
  }

  /** @param {Layer} layer */
  function content({ name, type, data, objects }) {
    if (type === "tiles") return data.map(tileName);
    if (type === "classes") return data.map((index) => (index < 0 ? null : `${name} ${index} 0`));
    if (type === "field") return data.map((level) => `${name} ${level >> 8} 0`);
    return objects.map(({ type, x, y, width = 1, height = 1, tile, ...properties }) => ({
      type,
      cell: [x - origin[0], y - origin[1]],
      shape: tile ? tileName(tile) : [width, height],
      properties: { ...properties, name: undefined },
    }));
  }

  return Object.fromEntries(layers.map((layer) => [layer.name, content(layer)]));
}

/**
 * Runs in the page, so it can use nothing else of this file.
 * @param {Phaser.Tilemaps.Tilemap} map
 */
export function layersOfPhaser(map) {
  /**
   * @param {number} gid
   * @param {number} orientation
   */
  function tileName(gid, orientation) {
    const tileset = map.tilesets.find((each) => each.containsTileIndex(gid));
    return tileset ? `${tileset.name} ${gid - tileset.firstgid} ${orientation}` : null;
  }

  /** @param {Phaser.Tilemaps.Tile} tile */
  function describeTile({ index, rotation, flipX }) {
    // Phaser mirrors and then turns clockwise; seedmap turns anticlockwise and then mirrors.
    const turns = Math.round(rotation / (Math.PI / 2));
    return tileName(index, flipX ? 4 + turns : (4 - turns) % 4);
  }

  /** @param {Phaser.Types.Tilemaps.TiledObject} object */
  function describeObject({ type, gid, x = 0, y = 0, width = 0, height = 0, ...rest }) {
    const isometric = Number(map.orientation) === 1;
    const [across, down] = [isometric ? map.tileHeight : map.tileWidth, map.tileHeight];
    const flags = [rest.flippedHorizontal, rest.flippedVertical, rest.flippedAntiDiagonal];
    const flips = [..."HVD"].filter((_, bit) => flags[bit]).join("");
    const orientation = ["", "VD", "HV", "HD", "H", "HVD", "V", "D"].indexOf(flips);
    /** @type {{ name: string, value: unknown }[]} */
    const properties = rest.properties ?? [];
    return {
      type,
      // Tiled places an object with a tile by its foot.
      cell: [x / across - (gid && isometric ? 1 : 0), y / down - (gid ? 1 : 0)],
      shape: gid ? tileName(gid, orientation) : [width / across, height / down],
      // The name is checked on the sprite.
      properties: {
        ...Object.fromEntries(properties.map(({ name, value }) => [name, value])),
        name: undefined,
      },
    };
  }

  return Object.fromEntries([
    ...map.layers.map(({ name, data }) => [name, data.flat().map(describeTile)]),
    ...map.objects.map(({ name, objects }) => [name, objects.map(describeObject)]),
  ]);
}

/**
 * Of those that the sample added, and of those that Phaser makes alone. Runs in the page.
 * @param {Phaser.Tilemaps.Tilemap} map
 */
export function namesOfSprites(map) {
  const added = map.scene.children.list.filter(({ type }) => type === "Sprite");
  const plain = map.objects.flatMap(({ name }) => map.createFromObjects(name, {}));
  const names = { added: added.map(({ name }) => name), plain: plain.map(({ name }) => name) };
  for (const sprite of plain) sprite.destroy();
  return names;
}
