// The pieces of a chart: a land drawn from far above, where a house fills one tile.
#pragma once

#include "tileset.h"

namespace art {

/// The town, castle, church and ruin come first on the sheet, where their Tiled maps expect them.
void add_chart_buildings(Tileset& set);
void add_chart_heights(Tileset& set);
void add_chart_roads(Tileset& set);

}  // namespace art
