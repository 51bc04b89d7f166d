// Reads the tilesets and the tile layers of a Tiled map, finite or infinite.
#pragma once

#include "catalog/assets.h"
#include "catalog/drawn_object.h"
#include "catalog/layer_look.h"
#include "core/grid.h"

namespace seedmap {

/// In all layers together.
constexpr std::int64_t max_tiled_cells = 1 << 26;

/// The others of a global id say how the tile is flipped.
constexpr std::uint32_t tiled_id_bits = 0x0FFFFFFF;

/// A tile of one of several tilesets, before they are numbered as one.
struct LaidTile {
  /// -1 for an empty cell.
  std::int16_t tileset;
  std::uint16_t index;
  std::uint8_t orientation;

  auto operator<=>(const LaidTile&) const = default;
};

constexpr LaidTile no_laid_tile{-1, 0, 0};
constexpr int max_tilesets = 256;

struct LaidLayer {
  std::string name;
  Grid<LaidTile> tiles;
  LayerLook look{};
};

struct TiledMap {
  std::vector<Tileset> tilesets;
  /// Bottom first, with groups opened. In an infinite map they cover the cells that were drawn.
  std::vector<LaidLayer> layers;
  /// Only if they were asked for. Each has its tile beside it.
  std::vector<std::pair<DrawnObject, LaidTile>> objects{};
};

/// For a tileset's file that was read before, its number of tiles.
using KnownTilesets = std::function<std::optional<int>(const std::string& file)>;

/// `root` is the content of the file at `path`. A tileset that is known is not read again: it has
/// just its origin and its layout.
TiledMap read_tiled_map(const Element& root, const fs::path& path, Assets& assets,
                        bool with_objects = false, const KnownTilesets& known = {});

}  // namespace seedmap
