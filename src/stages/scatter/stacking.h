// Lays pieces that overlap into several layers, since a cell of a layer holds only one tile.
#pragma once

#include <map>

#include "stages/pieces.h"

namespace seedmap {

/// The further layers are numbered with one digit.
constexpr int max_stacked_layers = 9;

/// `feet` has each piece's id in its bottom left cell. In each cell, the stage's own layer takes
/// the hindmost part, and the layers "stage/2" to "stage/`depth`" take those in front of it.
Layer add_stacked_layers(PassId feet, const std::map<TileId, Piece>& pieces, int depth,
                         StageBuilder& builder);

}  // namespace seedmap
