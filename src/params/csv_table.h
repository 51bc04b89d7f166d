// Turns a spreadsheet's rows into the value that the parameter file could have held.
#pragma once

#include "codecs/csv.h"
#include "codecs/json.h"
#include "params/fields.h"

namespace seedmap {

/// A table of weights takes names and weights, in two columns or two rows. A table of such tables
/// takes a grid with names above and at the left, or three columns: from, to and weight. A table of
/// weights or records takes a row for each, under a header of the record's keys.
Json csv_table(const CsvFile& file, const Type& type);

}  // namespace seedmap
