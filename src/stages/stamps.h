// Tiles that the author puts in fixed places: single pins, and stamps drawn in Tiled.
#pragma once

#include "stages/stage.h"

namespace seedmap {

constexpr int max_stamp_side = 256;

/// The keys "pins", "stamps" and "drawings".
Fields stamp_fields();
std::vector<DrawingRequest> stamp_drawings(const Value& settings);

struct Stamp {
  /// In world coordinates. It leaves alone the cells that are 0.
  std::shared_ptr<const Cells> tiles;
  JsonPath place;
};

/// Later ones lie on top. A pin is a stamp of one cell.
/// `style` is that of the stage's layer; if it has none yet, it takes the first drawing's.
std::vector<Stamp> read_stamps(const Value& settings, std::optional<LayerStyle>& style,
                               StageBuilder& builder);

/// Moves the tiles by `offset`, and writes those that are not 0 over the job's cells.
void lay_tiles(const Cells& tiles, Cell offset, const Job& job);

/// Adds a pass that lays the stamps over the tiles of `ground`, or over nothing.
PassId add_stamps(std::optional<PassId> ground, std::vector<Stamp> stamps, StageBuilder& builder);

}  // namespace seedmap
