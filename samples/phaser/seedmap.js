// Loads a map.tmj of seedmap's into a scene. Copy this file into your game.

/** @import Phaser from "phaser" */

/**
 * The parts of Tiled's JSON that are read here.
 * @typedef {object} TiledTileset
 * @property {number} firstgid
 * @property {string} [image]
 * @property {{ image?: string }[]} [tiles]
 * @property {{ x: number, y: number }} [tileoffset]
 *
 * @typedef {{ tilesets: TiledTileset[], layers: { name: string, type: string }[] }} TiledMap
 */

/**
 * Queues a map and every image that it names. Call it in `preload`.
 * @param {Phaser.Scene} scene
 * @param {string} key
 * @param {string} url
 */
export function loadMap(scene, key, url) {
  const folder = url.slice(0, url.lastIndexOf("/") + 1);
  scene.load.tilemapTiledJSON(key, url);
  scene.load.once(`filecomplete-tilemapJSON-${key}`, () => {
    for (const tileset of tiledMap(scene, key).tilesets) {
      for (const { image } of [tileset, ...(tileset.tiles ?? [])]) {
        if (image) scene.load.image(`${key}/${image}`, folder + image);
      }
    }
  });
}

/**
 * Adds all layers of a loaded map, bottom first. Call it in `create`.
 * @param {Phaser.Scene} scene
 * @param {string} key
 * @returns {Phaser.Tilemaps.Tilemap}
 */
export function addMap(scene, key) {
  const map = scene.make.tilemap({ key });
  const { tilesets, layers } = tiledMap(scene, key);
  for (const tileset of map.tilesets) {
    // Phaser makes each image of a collection a tileset, and names it after the image.
    const source = tilesets.findLast(({ firstgid }) => firstgid <= tileset.firstgid);
    addTileset(map, tileset, `${key}/${source?.image ?? tileset.name}`, source?.tileoffset);
  }
  for (const { name, type } of layers) {
    if (type === "objectgroup") addObjects(map, name);
    else addTiles(map, name);
  }
  return map;
}

/**
 * @param {Phaser.Scene} scene
 * @param {string} key
 * @returns {TiledMap}
 */
function tiledMap(scene, key) {
  return scene.cache.tilemap.get(key).data;
}

/**
 * @param {Phaser.Tilemaps.Tilemap} map
 * @param {Phaser.Tilemaps.Tileset} tileset
 * @param {string} textureKey
 * @param {{ x: number, y: number }} offset As Tiled means it.
 */
function addTileset(map, tileset, textureKey, offset = { x: 0, y: 0 }) {
  const { tileWidth, tileHeight } = tileset;
  const texture = map.scene.textures.get(textureKey);
  tileset.setImage(texture);
  // Tiled stands a tile on its cell and adds the offset. Phaser hangs it and subtracts.
  tileset.tileOffset.set(-offset.x, tileHeight - map.tileHeight - offset.y);
  // Objects are sprites, which need frames.
  const corners = /** @type {{ x: number, y: number }[]} */ (tileset.texCoordinates);
  corners.forEach(({ x, y }, index) => texture.add(index, 0, x, y, tileWidth, tileHeight));
}

/**
 * @param {Phaser.Tilemaps.Tilemap} map
 * @param {string} name
 */
function addTiles(map, name) {
  const layer = /** @type {Phaser.Tilemaps.TilemapLayer} */ (map.createLayer(name, map.tilesets));
  // Phaser shows a hidden layer too.
  layer.setVisible(layer.layer.visible);
  // A large tile may reach into view from a cell that is out of it.
  const reach = map.tilesets.map(
    (tileset) => Math.max(tileset.tileWidth, tileset.tileHeight) + tileset.tileOffset.length(),
  );
  const cells = Math.ceil(Math.max(...reach) / Math.min(map.tileWidth, map.tileHeight));
  layer.setCullPadding(cells, cells);
}

/**
 * @param {Phaser.Tilemaps.Tilemap} map
 * @param {string} name
 */
function addObjects(map, name) {
  const sprites = /** @type {Phaser.GameObjects.Sprite[]} */ (map.createFromObjects(name, {}));
  const layer = map.getObjectLayer(name);
  layer?.objects.forEach((object, index) => {
    // A property called "name", of the object or of its tile, has replaced the sprite's.
    const sprite = sprites[index].setName(object.name);
    if (!layer.visible) sprite.setVisible(false);
    const tileset = map.tilesets.find((each) => each.containsTileIndex(object.gid ?? 0));
    if (!tileset) return;
    // Phaser leaves out an object's tile offset and its diagonal flip.
    sprite.x -= tileset.tileOffset.x;
    sprite.y -= tileset.tileOffset.y - (tileset.tileHeight - map.tileHeight);
    if (object.flippedAntiDiagonal) sprite.setAngle(90).setFlip(sprite.flipY, !sprite.flipX);
  });
}
