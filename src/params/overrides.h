// `--set KEY=VALUE`.
#pragma once

#include "codecs/json.h"

namespace seedmap {

/// KEY is a top-level key or a stage's name, then any number of `.KEY` steps; a step into a list is
/// an entry's name or index, or `[INDEX]`. VALUE is JSON, or else plain text; `null` removes the
/// key. Returns the steps to the value, as a JsonPath has them.
///
/// A key that `null` does not find may be misspelt. Unless `is_trusted`, it is left in the document
/// as a vain removal, for `conform` to check and drop.
std::string apply_override(Json& document, std::string_view assignment, const Names& top_keys,
                           bool is_trusted);

bool is_vain_removal(const Json& value);

/// What each stage of a file that is not checked yet is called; "" if that cannot be told.
Names written_stage_names(const Json& document);

}  // namespace seedmap
