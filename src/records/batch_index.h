// index.json: the list of a batch's maps.
#pragma once

#include "records/manifest.h"

namespace seedmap {

constexpr const char* batch_index_name = "index.json";

struct BatchEntry {
  std::string name;
  WorldKey key;
  /// Relative to the index.
  std::string folder;
  /// One of these is empty.
  std::string manifest_digest{};
  std::string error{};
};

/// By their names.
struct ContactSheets {
  Digests files;
  /// Of all that each picture depends on.
  Digests bases;
};

/// Asks for one entry at a time, so that a long index takes no memory.
void write_batch_index(std::int64_t count, const std::function<BatchEntry(std::int64_t)>& entry_at,
                       const ContactSheets& sheets, const Sink& sink);

/// None if the index is missing or damaged. Its maps take no memory.
ContactSheets contact_sheets_in(const fs::path& index);

struct BatchIndex {
  std::vector<BatchEntry> maps;
  Digests files;
};

BatchIndex read_batch_index(Json document, const fs::path& path);

}  // namespace seedmap
