// A map as a scene of Godot 4.
#pragma once

#include "formats/godot/godot_tiles.h"
#include "world/map.h"

namespace seedmap {

struct SceneOptions {
  /// Of its root.
  std::string name;
  /// From the scene's folder.
  std::string atlas;
  /// Whether it is to lie among other pieces of a map.
  bool is_piece;
};

/// Refuses more cells than a TileMapLayer can store.
void check_scene_size(Size cells);

void write_scene(const Map& map, const GodotTiles& tiles, const SceneOptions& options,
                 const Sink& sink);

/// A scene that places the files that hold the pieces of a window.
std::string scene_of_pieces(const std::vector<std::pair<std::string, Rect>>& pieces, Rect window,
                            CellLayout cell);

}  // namespace seedmap
