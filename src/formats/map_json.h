// Writes map.json.
#pragma once

#include "core/sink.h"
#include "world/map.h"

namespace seedmap {

void write_map_json(const Map& map, const Sink& sink, int threads = 1);

/// The entries of "tiles", with commas between them.
std::string tile_entries(const Catalog& catalog);

/// On one line. `tile` is the public id of its picture.
std::string object_json(const Object& object, std::uint32_t tile);

}  // namespace seedmap
