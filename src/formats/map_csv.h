// Writes a map as CSV, a file for each layer.
#pragma once

#include "core/sink.h"
#include "world/map.h"

namespace seedmap {

/// Quoted, and with an apostrophe before whatever a spreadsheet would take for a formula.
std::string csv_text(std::string_view text);

/// The numbers of map.json without a header, or for objects a row each under one.
void write_layer_csv(const MapLayer& layer, const Catalog& catalog, const Sink& sink);

/// What those numbers stand for.
std::string csv_legend(const Recipe& recipe);

}  // namespace seedmap
