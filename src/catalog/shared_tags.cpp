#include "catalog/shared_tags.h"

#include "catalog/tiled/properties.h"

namespace seedmap {

void add_new_tags(const Names& tags, Tile& tile) {
  NameIndex known(tile.tags);
  for (const std::string& tag : tags) {
    if (!known.find(tag)) known.add(tile.tags.emplace_back(tag));
  }
}

void share_tags(Tileset& tileset) {
  tileset.shares_tags = true;
  for (Tile& tile : tileset.tiles) add_new_tags(nested_tags(tile.details), tile);
  // Last to first, so that a piece passes on only what is its own.
  for (int index = tileset.original_count() - 1; index >= 0; --index) {
    const Tile& piece = tileset.tiles[index];
    if (piece.footprint.area() == 1 || tileset.spreads(index)) continue;
    const Names tags =
        (piece.name == std::to_string(index) ? Names{} : Names{piece.name}) + piece.tags;
    for_each_in({0, 0, piece.footprint.width, piece.footprint.height}, [&](int x, int y) {
      const int part = tileset.part(index, x, y);
      if (part == index) return;
      add_new_tags(tags, tileset.tiles[part]);
      tileset.tiles[part].piece = index;
    });
  }
}

}  // namespace seedmap
