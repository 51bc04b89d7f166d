// Tiles described in the parameter file: names, tags, plain colours and edge labels.
#pragma once

#include "catalog/tileset.h"
#include "params/fields.h"
#include "params/value.h"

namespace seedmap {

Type written_tiles_type();

/// A tileset without art: one tile for each entry, in byte order of their names.
Tileset color_tiles(const Value& tiles);

/// Adds what the entries say to the tiles of `tileset`, and the rules that their labels make.
void describe_tiles(const Value& tiles, Tileset& tileset);

}  // namespace seedmap
