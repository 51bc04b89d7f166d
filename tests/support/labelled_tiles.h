// Made-up tilesets, whose tiles are named by their four labels, one letter each.
#pragma once

#include <set>

#include "core/text.h"

namespace seedmap::test {

/// A parameter file's catalog of these tiles, with the labels as `edges` or as `corners`.
std::string labelled_set(const std::set<std::string>& names, const char* key = "edges");

/// Every corner tile of each pair of terrains, such as "ab".
std::set<std::string> corner_tiles(const Names& pairs);

/// Always the same ones, "aaaa" among them.
std::set<std::string> random_tiles(std::size_t count, int labels);

}  // namespace seedmap::test
