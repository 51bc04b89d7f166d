// Writes a layer's cells as numbers with commas between them, a map row to a line.
#pragma once

#include "core/sink.h"
#include "world/map.h"

namespace seedmap {

/// `number_of` is called once for each value up to the highest. `row_end` goes between rows, and is
/// at most two letters long.
void write_number_rows(const Cells& cells, const std::function<std::int64_t(int value)>& number_of,
                       std::string_view row_end, const Sink& sink);

/// With the numbers of map.json, in which an empty cell of a layer of classes is -1.
void write_layer_rows(const MapLayer& layer, std::string_view row_end, const Sink& sink);

}  // namespace seedmap
