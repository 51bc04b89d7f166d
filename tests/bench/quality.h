// How the maps of WFC without an edge compare with maps solved in one piece.
#pragma once

namespace seedmap::bench {

/// A table with rows for each real tileset, and for the editions of `town`.
void print_quality();

}  // namespace seedmap::bench
