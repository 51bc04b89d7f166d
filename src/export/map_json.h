// Writes map.json.
#pragma once

#include "export/sink.h"
#include "world/map.h"

namespace seedmap {

void write_map_json(const Map& map, const Sink& sink);

/// On one line.
std::string object_json(const Object& object);

}  // namespace seedmap
