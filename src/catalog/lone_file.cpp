#include "catalog/lone_file.h"

#include <nlohmann/json.hpp>

#include "catalog/catalog_reader.h"
#include "codecs/json.h"
#include "core/error.h"
#include "params/conform.h"

namespace seedmap {

Catalog catalog_of_file(const std::string& path, const std::string& more_keys, Assets& assets) {
  const JsonPath place{"the command line"};
  Json entries =
      parse_json(fmt::format(R"([{{"file": {}{}}}])", json_string(path), more_keys), place.file);
  conform(entries, catalog_type(), place);
  try {
    return read_catalog({entries, place}, {}, assets);
  } catch (const InputError& error) {
    // The user wrote no entry, so its place would only confuse.
    std::string_view problem = error.what();
    const std::string entry = place.item(0).key("file").text() + ": ";
    refuse("{}", problem.starts_with(entry) ? problem.substr(entry.size()) : problem);
  }
}

}  // namespace seedmap
