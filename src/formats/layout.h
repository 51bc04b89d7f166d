// The version of the files that seedmap writes.
#pragma once

#include "codecs/json.h"
#include "params/formats.h"

namespace seedmap {

/// The "format" at the top of a map.json, a manifest, a save, an index or a history. It tells how
/// that file is laid out, and has nothing to do with the format of the parameter file behind it.
constexpr int layout_version = 1;

inline void refuse_newer_layout(const Json& document, const std::string& file) {
  refuse_newer_format(document, layout_version, file);
}

}  // namespace seedmap
