#include "stages/pieces.h"

namespace seedmap {

Piece piece_of(TileId id, const Catalog& catalog) {
  const Tileset& tileset = catalog.tileset_of(id);
  const int index = id - tileset.first_id;
  Piece piece{catalog.tile(id).footprint, {}};
  for_each_in({0, 0, piece.size.width, piece.size.height}, [&](int x, int y) {
    const bool is_foot = x == 0 && y == piece.size.height - 1;
    piece.parts.push_back(!tileset.spreads(index) ? tileset.id(tileset.part(index, x, y))
                          : is_foot               ? id
                                                  : 0);
  });
  return piece;
}

PassId add_footprints(PassId tiles, StageBuilder& builder) {
  std::vector<Size> footprints(builder.catalog().tile_count() + 1);
  int reach = 0;
  for (const Tileset& tileset : builder.catalog().tilesets()) {
    for (int index = 0; tileset.shares_tags && index < tileset.original_count(); ++index) {
      if (!tileset.spreads(index)) continue;
      const Size size = footprints[tileset.id(index)] = tileset.tiles[index].footprint;
      reach = std::max({reach, size.width - 1, size.height - 1});
    }
  }
  if (reach == 0) return tiles;
  const auto fill_footprints = [footprints, reach](const Job& job) {
    const Cells& feet = job.input(0);
    job.out.copy(feet, job.area);
    // In drawing order, so that a cell goes to the piece in front.
    for_each_in(job.area.padded(reach), [&](int x, int y) {
      const auto [width, height] = footprints[feet(x, y)];
      for_each_in(job.area.overlap({x, y + 1 - height, width, height}), [&](int u, int v) {
        if (feet(u, v) == 0) job.out(u, v) = feet(x, y);
      });
    });
  };
  return builder.shared(fmt::format("footprints {}", tiles), [&] {
    return builder.add(
        {.reads = {{tiles, reach}}, .compute = fill_footprints, .coarse = Coarse::Alike});
  });
}

}  // namespace seedmap
