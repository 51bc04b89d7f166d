// A catalog entry's `autotiles`, as they are written in a parameter file.
#pragma once

#include "catalog/autotiles/autotile.h"
#include "catalog/tileset.h"
#include "params/fields.h"
#include "params/value.h"

namespace seedmap::autotiles {

Type written_type();

/// Gives the sheet the terrain sets that the list describes.
void add_written(const Value& list, Tileset& sheet);

/// As one line of JSON, without what is the default.
std::string written_line(const Autotile& autotile);

}  // namespace seedmap::autotiles
