// Writes a layer's cells as numbers with commas between them, a map row to a line.
#pragma once

#include "core/sink.h"
#include "world/map.h"

namespace seedmap {

/// `number_of` is called once for each value up to the highest. `row_end` goes between rows, and is
/// at most two letters long.
void write_number_rows(const Cells& cells, const std::function<std::int64_t(int value)>& number_of,
                       std::string_view row_end, const Sink& sink, int threads = 1);

/// How map.json and the library show a cell: a tile by its public id, and no class as -1.
inline std::int64_t public_value(const Layer& layer, const Catalog& catalog, int value) {
  if (has_tiles(layer.type)) return catalog.public_id(static_cast<TileId>(value));
  return layer.type == LayerType::Classes ? value - 1 : value;
}

/// With the public values.
void write_layer_rows(const MapLayer& layer, const Catalog& catalog, std::string_view row_end,
                      const Sink& sink, int threads = 1);

}  // namespace seedmap
