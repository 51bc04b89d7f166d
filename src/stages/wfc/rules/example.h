// Rules from an example: the pairs of tiles that touch in it, or its patterns of N x N tiles.
#pragma once

#include "stages/stage.h"

namespace seedmap::wfc {

Field example_field();
DrawingRequest example_drawing(const Value& stage);

struct Example {
  Adjacency rules;
  /// If the example wraps, its own size and its shapes in row order: a background.
  Size period{};
  std::vector<std::uint16_t> shapes{};
  /// That of the drawn layer.
  LayerStyle style{};
};

Example read_example(const Value& stage, StageBuilder& builder);

}  // namespace seedmap::wfc
