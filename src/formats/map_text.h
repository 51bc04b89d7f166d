// Writes a map as text: a character for the topmost thing in each cell.
#pragma once

#include "core/sink.h"
#include "world/map.h"

namespace seedmap {

/// `in_color` adds a terminal's escape codes.
void write_map_text(const Map& map, bool in_color, const Sink& sink);

/// A line for each character of that text, with what it stands for.
std::string text_legend(const Map& map);

}  // namespace seedmap
