// One entry of a parameter file's `catalog`.
#pragma once

#include "catalog/assets.h"
#include "catalog/tileset.h"
#include "params/fields.h"
#include "params/value.h"

namespace seedmap {

Type catalog_entry_type();

/// One tileset, unless the file is a map that has several.
std::vector<Tileset> read_catalog_entry(const Value& entry, Assets& assets);

}  // namespace seedmap
