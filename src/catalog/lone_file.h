// The catalog of one file that was named on the command line, with no parameter file around it.
#pragma once

#include "catalog/assets.h"
#include "catalog/catalog.h"

namespace seedmap {

/// `more_keys` is JSON text that continues the file's entry, such as `, "tile": [16, 16]`.
Catalog catalog_of_file(const std::string& path, const std::string& more_keys, Assets& assets);

}  // namespace seedmap
