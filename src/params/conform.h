// Holds a JSON value to its field tables.
#pragma once

#include "params/fields.h"
#include "params/json.h"

namespace seedmap {

/// Refuses whatever `type` does not allow, fills in defaults, and gives keys and choices their
/// documented letter case. Code that then reads the value needs no checks of form.
void conform(Json& value, const Type& type, const JsonPath& path);

}  // namespace seedmap
