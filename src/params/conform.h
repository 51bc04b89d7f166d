// Holds a JSON value to its field tables.
#pragma once

#include <functional>

#include "codecs/csv.h"
#include "codecs/json.h"
#include "params/fields.h"

namespace seedmap {

/// Opens the CSV file that the value at a place names.
using CsvOpener = std::function<CsvFile(const std::string& name, const JsonPath& place)>;

/// Refuses whatever `type` does not allow, fills in defaults, reads in CSV files, and gives keys
/// and choices their documented letter case. Code that then reads the value needs no checks of
/// form.
void conform(Json& value, const Type& type, const JsonPath& path, const CsvOpener& open_csv = {});

}  // namespace seedmap
