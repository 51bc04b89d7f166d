#include "stages/scatter/stacking.h"

#include "core/strips.h"

namespace seedmap {
namespace {

struct StackedLayer {
  std::map<TileId, Piece> pieces;
  int reach;
  /// How many parts lie behind those of this layer.
  int level;

  void operator()(const Job& job) const {
    const Rect area = job.area;
    job.out.fill(area, 0);
    Grid<std::uint8_t> laid(area, 0);
    const auto lay = [&](int x, int y) {
      const Piece& piece = pieces.at(job.input(0)(x, y));
      const Rect footprint{x, y + 1 - piece.size.height, piece.size.width, piece.size.height};
      for_each_in(footprint.overlap(area), [&](int u, int v) {
        const TileId part = piece.parts[(v - footprint.y) * footprint.width + u - x];
        if (part != 0 && laid(u, v)++ == level) job.out(u, v) = part;
      });
    };
    const int left = area.x - reach;
    // Row order is the order in which the pieces are drawn.
    for (int y = area.y; y < area.bottom() + reach; ++y) {
      const auto has_foot = [feet = &job.input(0)(left, y)](int i) { return feet[i] != 0; };
      for_each_passing(area.width + reach, has_foot, [&](int i) { lay(left + i, y); });
    }
  }
};

}  // namespace

Layer add_stacked_layers(PassId feet, const std::map<TileId, Piece>& pieces, int depth,
                         StageBuilder& builder) {
  int reach = 0;
  for (const auto& [id, piece] : pieces)
    reach = std::max({reach, piece.size.width - 1, piece.size.height - 1});
  const auto layer_at = [&](int level) {
    return Layer{.type = LayerType::Tiles,
                 .pass = builder.add({.reads = {{feet, reach}},
                                      .compute = StackedLayer{pieces, reach, level},
                                      .coarse = Coarse::Alike}),
                 .is_continuation = level > 0};
  };
  for (int level = 1; level < depth; ++level)
    builder.add_layer(std::to_string(level + 1), layer_at(level));
  return layer_at(0);
}

}  // namespace seedmap
