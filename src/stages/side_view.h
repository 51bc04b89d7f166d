// What the cells of a drawn side view mean to a player.
#pragma once

#include <array>

#include "algorithms/paths/platforming.h"
#include "stages/stage.h"

namespace seedmap {

/// The largest drawing that segments are cut from.
constexpr Size max_side_view{2048, 512};
constexpr int max_jump = 64;
constexpr int max_player_side = 8;

/// The keys of "parts". A tile that is named under two is the earlier.
constexpr std::array<const char*, 4> part_keys = {"hazard", "ladder", "platform", "ground"};

/// For each of those keys, the layers, tiles and objects that are such.
using Parts = std::array<Names, part_keys.size()>;

class SideView {
 public:
  /// The catalog must have the drawing in `file` with its objects, and outlive this.
  SideView(const Value& file, const Catalog& catalog);

  const Drawing& layers() const { return layers_; }
  const std::vector<DrawnObject>& objects() const { return objects_; }
  Rect rect() const { return layers_[0].tiles.rect(); }

  /// The columns that the object's picture covers, or else its rectangle.
  int width_of(const DrawnObject& object) const;

  /// All that a part may be named by: layers, objects, and tiles' names, tags and terrains.
  Names labels() const;

  /// Judged by those labels.
  Parts usual_parts() const;

  /// Its columns count from the drawing's first.
  Scene scene(const Parts& parts) const;

 private:
  Names labels_of(TileId id) const;

  const Catalog& catalog_;
  const Drawing& layers_;
  const std::vector<DrawnObject>& objects_;
  /// Those that it uses.
  std::vector<TileId> tiles_;
};

bool has_tiles(const DrawnLayer& layer);

}  // namespace seedmap
