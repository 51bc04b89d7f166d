// How the maps of WFC without an edge compare with maps solved in one piece.
#pragma once

namespace seedmap::bench {

/// A table with a row for each real tileset, and one for `town`.
void print_quality();

}  // namespace seedmap::bench
