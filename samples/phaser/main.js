// Shows out/map.tmj. Drag or use the wheel to scroll.

import Phaser from "phaser";
import { addMap, loadMap } from "./seedmap.js";

class Viewer extends Phaser.Scene {
  preload() {
    loadMap(this, "map", "out/map.tmj");
  }

  create() {
    if (!this.cache.tilemap.exists("map")) {
      this.add.text(16, 16, "There is no out/map.tmj yet; see README.md.");
      return;
    }
    const map = addMap(this, "map");
    this.registry.set("map", map);
    // An isometric map spreads to the left of its first cell.
    if (Number(map.orientation) === Phaser.Tilemaps.Orientation.ISOMETRIC) {
      this.scroll(((1 - map.height) * map.tileWidth) / 2, 0);
    }
    this.input.on("wheel", (/** @type {Phaser.Input.Pointer} */ pointer) => {
      this.scroll(pointer.deltaX, pointer.deltaY);
    });
    this.input.on("pointermove", (/** @type {Phaser.Input.Pointer} */ pointer) => {
      const { x, y } = pointer.prevPosition;
      if (pointer.isDown) this.scroll(x - pointer.x, y - pointer.y);
    });
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  scroll(right, down) {
    this.cameras.main.scrollX += right;
    this.cameras.main.scrollY += down;
  }
}

export const game = new Phaser.Game({
  // The canvas renderer misplaces tiles that have an offset.
  type: Phaser.WEBGL,
  pixelArt: true,
  scale: { mode: Phaser.Scale.RESIZE },
  scene: Viewer,
});
