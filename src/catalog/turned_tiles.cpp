#include "catalog/turned_tiles.h"

namespace seedmap {

void add_turned_tiles(std::string_view reference, int symmetry, std::vector<Tileset>& tilesets) {
  for (Tileset& tileset : tilesets) {
    const std::optional<int> index = tileset.find_reference(reference);
    if (!index) continue;
    const Size footprint = tileset.columns > 0 ? tileset.tiles[*index].footprint : Size{1, 1};
    for (Orientation turn = 0; turn < orientation_count; ++turn) {
      if (!within_symmetry(turn, symmetry)) continue;
      for_each_in({0, 0, footprint.width, footprint.height},
                  [&](int x, int y) { tileset.add_oriented(tileset.part(*index, x, y), turn); });
    }
  }
}

}  // namespace seedmap
