// Chooses the reader for the file that a catalog entry names.
#pragma once

#include "catalog/assets.h"
#include "catalog/tileset.h"
#include "params/value.h"

namespace seedmap {

/// Whether the name is that of a picture, which says nothing about the tiles in it.
bool is_sheet(const fs::path& file);

/// Refuses a key of the entry that only another kind of file takes.
void refuse_unused_keys(const Value& entry);

/// The tilesets in the entry's "file": one, unless it is a map that has several.
std::vector<Tileset> read_tileset_file(const Value& entry, Assets& assets);

}  // namespace seedmap
