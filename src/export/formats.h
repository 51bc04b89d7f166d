// The formats in which a map can be written.
#pragma once

#include "export/sink.h"
#include "world/map.h"

namespace seedmap {

struct OutputOptions {
  Names formats = {"png", "json"};
  /// Pixels to a cell, if the user chose.
  std::optional<int> scale;

  bool has(std::string_view format) const { return find_name(formats, format).has_value(); }
  int scale_for(const Recipe& recipe, Size window) const;
};

Names format_names();

inline std::string map_file_name(const std::string& format) { return "map." + format; }

/// `format` is one of `format_names()`.
void write_map(const Map& map, std::string_view format, const OutputOptions& options, int threads,
               const Sink& sink);

}  // namespace seedmap
