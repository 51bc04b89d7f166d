// How manifests and saves write the edits of one floor: under "edits" and "objects".
#pragma once

#include "records/provenance.h"

namespace seedmap {

Fields edit_fields();
Edits read_edits(const Json& floor, const JsonPath& place);
/// Leaves out a key that would be empty.
void record_edits(const Edits& edits, OrderedJson& floor);

/// Of a text, a number, true or false.
Property property_in(const Json& value);

}  // namespace seedmap
