// index.json: the list of a batch's maps.
#pragma once

#include <vector>

#include "core/files.h"
#include "random/hash.h"

namespace seedmap {

constexpr const char* batch_index_name = "index.json";

struct BatchEntry {
  std::string name;
  Seed seed = 0;
  std::string manifest_digest{};

  /// Relative to the index.
  std::string folder() const { return name + '/' + std::to_string(seed); }
};

void write_batch_index(const std::vector<BatchEntry>& entries, const fs::path& folder);

}  // namespace seedmap
