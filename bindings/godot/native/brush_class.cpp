// SeedmapNativeBrush sets the cells of a TileMapLayer, several times as fast as a script can.
#include <algorithm>
#include <unordered_map>

#include "native_class.h"

namespace seedmap::gdextension {
namespace {

using Values = std::span<const std::int32_t>;

/// What `set_cell` takes. As it starts out, it erases.
struct AtlasTile {
  std::int64_t source = -1;
  Vector2i place{-1, -1};
  std::int64_t alternative = -1;
};

struct Brush {
  /// By the value of a cell.
  std::unordered_map<std::int32_t, AtlasTile> tiles;
  EngineMethod set_cell{"TileMapLayer", "set_cell", 2428518503};

  /// Paints `part` of a window whose values were `before`, and returns how many cells it set.
  int paint(void* layer, api::Window window, api::Window part, Values before, Values after) const {
    const auto lies_within = [](std::int64_t start, std::int64_t size, std::int64_t room) {
      return start >= 0 && size >= 0 && start + size <= room;
    };
    if (!lies_within(part.x, part.width, window.width) ||
        !lies_within(part.y, part.height, window.height) ||
        std::ssize(after) != std::int64_t{window.width} * window.height ||
        before.size() != after.size())
      throw api::Error("the cells do not fit the window");

    int count = 0;
    for (int y = part.y; y < part.y + part.height; ++y) {
      for (int x = part.x; x < part.x + part.width; ++x) {
        const std::size_t at = static_cast<std::size_t>(y) * window.width + x;
        if (before[at] == after[at]) continue;
        const auto found = tiles.find(after[at]);
        if (found == tiles.end() && !tiles.contains(before[at])) continue;
        const AtlasTile tile = found == tiles.end() ? AtlasTile{} : found->second;
        set_cell(layer, Vector2i{window.x + x, window.y + y}, tile.source, tile.place,
                 tile.alternative);
        ++count;
      }
    }
    return count;
  }
};

}  // namespace

void add_brush_class() {
  NativeClass::add<Brush>("SeedmapNativeBrush")
      .method("add_tile",
              [](Brush& brush, std::int32_t value, std::int64_t source, Vector2i place,
                 std::int64_t alternative) {
                brush.tiles[value] = {source, place, alternative};
              })
      .method("has_any",
              [](Brush& brush, Values values) {
                return std::ranges::any_of(
                    values, [&](std::int32_t value) { return brush.tiles.contains(value); });
              })
      .method("paint", [](Brush& brush, const Variant& layer, api::Window window, api::Window part,
                          Values before, Values after) {
        return brush.paint(layer.object("TileMapLayer"), window, part, before, after);
      });
}

}  // namespace seedmap::gdextension
